// Text that is hard on a layout.

/** Headings that people might write, and a word that nobody should. */
export const LONG_HEADINGS = [
  'Happy birthday, Christopher',
  'Alles Gute, Maximiliane-Alexandra',
  'Blutorangengötterspeise',
  'Donaudampfschifffahrtsgesellschaftskapit',
  'お誕生日おめでとうございます、これからも素敵な一年になりますように',
  'عيد ميلاد سعيد يا عبد الرحمن، وكل عام وأنت بألف خير',
];

export const LONG_CAPTION =
  'Aus sonnengereiften Früchten gekocht, über Nacht kalt gestellt und mit größter Vorsicht auf den Teller gestürzt.';

const COMMON = {
  statusLive: '{renderer} · IN BETRIEB',
  statusPaused: '{renderer} · ANGEHALTEN',
  controls: 'Bedienelemente',
  reset: 'Zurücksetzen',
  pause: 'Unterbrechen',
  resume: 'Weitermachen',
  caption: LONG_CAPTION,
};

/** An author's own `messages`, longer than any language that ships. */
export const LONG_MESSAGES = {
  'jelly-study': {
    ...COMMON,
    kicker: 'MATERIALUNTERSUCHUNGEN / NUMMER 032',
    heading: 'Blutorangengötterspeise',
    closeControls: 'Schließen',
    hand: 'Greifhand',
    knife: 'Küchenmesser',
    crimson: 'Navelorange',
    golden: 'Blutorange',
    rose: 'Cara-Cara-Orange',
    firmness: 'Schnittfestigkeit',
    firmnessLow: 'zitternd weich',
    firmnessHigh: 'durchgeliert',
    damping: 'Schwingungsdämpfung',
    dampingLow: 'quicklebendig',
    dampingHigh: 'sirupartig',
    nudge: 'Einen kleinen Schubs geben',
    slowMotion: 'Viertelgeschwindigkeit',
    showMesh: 'Gitternetz anzeigen',
    handHint: 'Irgendwo anfassen und ziehen. Zum Verdrehen scrollen oder einen zweiten Finger dazunehmen.',
    kinetic: 'Bewegungsenergie',
    volumeUnit: '% der Ruhelage',
    pieces: 'Stückzahl',
    notes: 'Ein Blick ins Innere des Experiments',
  },
  'jelly-press': {
    ...COMMON,
    heading: 'HYDRAULISCHE GÖTTERSPEISENPRESSE',
    sound: 'Geräusche',
    hold: 'GEDRÜCKT HALTEN',
    raise: 'Hochfahren',
    watermelon: 'Wassermelone',
    orange: 'Navelorange',
    fig: 'Feigenhälfte',
    pineapple: 'Ananasscheibe',
    readyHint: 'Halte den großen roten Knopf so lange gedrückt, bis etwas passiert.',
    playHint: 'Schnapp dir ein Stück und wirf es, so weit du kannst.',
    watermelonVerdict: 'Wassermelonenmatsch.',
    again: 'Noch einmal pressen',
    next: 'Nächstes Fruchtgummi',
  },
  'jelly-cake': {
    ...COMMON,
    heading: 'Regenbogengötterspeisentorte.',
    toolbox: 'Werkzeugkasten',
    hand: 'Greifhand',
    knife: 'Tortenmesser',
    torch: 'Flambierbrenner',
    blow: 'Auspusten',
    handHint: 'Antippen zum Anstupsen. Ziehen zum Zerdrücken. Und dann her mit dem Messer.',
    firmness: 'Schnittfestigkeit',
    wobble: 'Wackelfreudigkeit',
    wobbleLow: 'seelenruhig',
    wobbleHigh: 'quicklebendig',
    rainbow: 'Regenbogen',
    pastel: 'Pastelltöne',
    citrus: 'Zitrusfrüchte',
    slowMotion: 'Zeitlupenwiedergabe',
    lightsOff: 'Licht ausschalten',
  },
};

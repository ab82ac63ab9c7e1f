// What the card maker and the card in its preview say to each other. On `file:` they share no origin, so they post.

/** The maker asks for the card as it is before or after the wish, or for the script to put in a download. */
export type ToCard = 'show-before' | 'show-after' | 'send-script';

/** The card says when the wish is made or undone, and answers `send-script`. */
export type ToMaker = { readonly hasWished: boolean } | { readonly script: string };

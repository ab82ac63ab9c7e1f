import 'jelly-elements/study';

const study = document.createElement('jelly-study');
study.clock = 'manual';
study.quality = 'low';
study.controls = 'none';
study.tool = 'knife';
study.slowMotion = true;
study.firmness = 0.7;
study.messages = { alt: 'A melon' };
study.addEventListener('jelly-cut', ({ detail }) => document.querySelector('output')?.append(`${detail.pieces}`));
document.querySelector('#pause')?.addEventListener('click', (): void => {
  study.slowMotion = study.paused;
  study.paused = !study.paused;
});
document.body.prepend(study);
document.body.classList.add('mounted');

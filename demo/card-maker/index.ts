document.querySelector('#card-maker')?.classList.add('ready');

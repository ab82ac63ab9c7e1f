import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { Toy } from './toy.tsx';

export function App(): ReactElement {
  const [paused, setPaused] = useState(false);
  const [heard, setHeard] = useState('');
  const onCut = useCallback((pieces: number) => setHeard((before) => `${before}${pieces}`), []);
  useEffect(() => document.body.classList.add('mounted'), []);
  return (
    <>
      <Toy paused={paused} onCut={onCut} />
      <output>{heard}</output>
      <button id="pause" onClick={() => setPaused(!paused)}>
        Pause
      </button>
      <button id="load" onClick={() => import('jelly-elements/study')}>
        Load
      </button>
    </>
  );
}

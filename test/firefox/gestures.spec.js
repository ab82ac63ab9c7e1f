import { describeGestures } from '../support/hosts/gestures.js';
import { startFirefox } from './firefox.js';

await describeGestures('Firefox', startFirefox, ['webgpu', 'webgl2']);

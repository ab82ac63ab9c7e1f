import { describeGestures } from '../support/hosts/gestures.js';
import { startWebKit } from './webkit.js';

// WebKitGTK has no WebGPU.
await describeGestures('WebKit', startWebKit, ['webgl2']);

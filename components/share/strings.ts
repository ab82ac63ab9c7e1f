/** The words of the `share` part. */
export const SHARE_MESSAGES = {
  share: 'Record a clip',
  shareRecording: 'Recording. Play with it!',
  shareStop: 'Stop recording',
  shareReady: 'Your clip is ready.',
  shareSend: 'Share',
  shareSave: 'Save',
  shareFailed: 'The clip could not be recorded.',
};

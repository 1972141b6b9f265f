// The other half of browser.rs. A page may make no sound until it has had a click or a key.

export class Mixer {
  #rate;
  #crossfade;
  #volumes = { music: 1, effects: 1 };
  #audio;
  #tracks = {};
  #nextTune;
  #tune;

  constructor(rate, crossfade) {
    if (!window.AudioContext) throw new Error("no Web Audio");
    [this.#rate, this.#crossfade] = [rate, crossfade];
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
  }

  setVolumes(music, effects) {
    this.#volumes = { music, effects };
    for (const [name, track] of Object.entries(this.#tracks)) track.gain.value = this.#volumes[name];
    this.#changeTuneSoon();
  }

  playEffect(samples, semitones) {
    if (this.#audio?.state !== "running" || this.#volumes.effects === 0) return;
    this.#start(samples, { playbackRate: 2 ** (semitones / 12) }).connect(this.#tracks.effects);
  }

  playTune(samples) {
    this.#nextTune = samples;
    this.#changeTuneSoon();
  }

  #wake() {
    if (!this.#audio) {
      this.#audio = new AudioContext();
      const limiter = new DynamicsCompressorNode(this.#audio, { threshold: -6, ratio: 20, attack: 0, knee: 0 });
      limiter.connect(this.#audio.destination);
      for (const [name, gain] of Object.entries(this.#volumes)) {
        this.#tracks[name] = new GainNode(this.#audio, { gain });
        this.#tracks[name].connect(limiter);
      }
      this.#changeTuneSoon();
    }
    this.#audio.resume();
  }

  // Making a tune takes a moment, which is least noticed once the new scene has slid in.
  #changeTuneSoon() {
    setTimeout(() => this.#audio && this.#nextTune && this.#volumes.music > 0 && this.#changeTune(), 400);
  }

  #changeTune() {
    const source = this.#start(this.#nextTune, { loop: true });
    const fader = new GainNode(this.#audio, { gain: 0 });
    source.connect(fader).connect(this.#tracks.music);
    const now = this.#audio.currentTime;
    fader.gain.setTargetAtTime(1, now, this.#crossfade / 5);
    this.#tune?.fader.gain.setTargetAtTime(0, now, this.#crossfade / 5);
    this.#tune?.source.stop(now + this.#crossfade);
    [this.#tune, this.#nextTune] = [{ source, fader }, undefined];
  }

  #start(samples, options) {
    const both = samples();
    const length = both.length / 2;
    const buffer = this.#audio.createBuffer(2, length, this.#rate);
    buffer.copyToChannel(both.subarray(0, length), 0);
    buffer.copyToChannel(both.subarray(length), 1);
    const source = new AudioBufferSourceNode(this.#audio, { buffer, ...options });
    source.start();
    return source;
  }
}

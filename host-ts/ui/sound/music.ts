import type { SoundContext, SoundSource } from "./context.ts";
import { ROLES } from "./roles.ts";
import { type MusicRequest, RACE_MUSIC, type ScriptSounds, scriptSounds } from "./script-sounds.ts";
import type { Voice } from "./voice.ts";

const FADE_SECONDS = 1;
/** The quiet between two pieces of the race's own music, so that it does not nag. */
const REST_SECONDS = { least: 20, most: 45 };
/** Music is mastered far louder than it should be under a game. */
const MUSIC_VOLUME = 0.5;
/** The game's skin lists the expansion's music under a key with this ending. */
const EXPANSION_SUFFIX = "_V1";

/** Plays the race's pieces in turn, or the script's. */
export class Music implements SoundSource {
  private readonly script: ScriptSounds;
  private voice: Voice | undefined;
  private list: MusicRequest | undefined;
  private pieces: string[] = [];
  private isStandingIn = false;
  private next = 0;
  private offsetSeconds = 0;
  private restSeconds = 0;
  private theme: MusicRequest | undefined;
  private themeState: "due" | "playing" | "over" = "over";

  constructor(private readonly context: SoundContext) {
    this.script = scriptSounds(context.game);
  }

  survey(elapsedSeconds: number): void {
    if (this.script.wishes.theme !== this.theme) this.takeTheme(this.script.wishes.theme);
    if (this.script.wishes.music !== this.list) this.takeList(this.script.wishes.music);
    if (this.voice?.isPlaceholder) this.drop(this.voice.file);
    if (this.voice?.state === "over") this.rest();
    this.restSeconds -= elapsedSeconds;
    if (this.theme && this.themeState === "due") this.startTheme(this.theme);
    else if (this.script.wishes.isMusicStopped && this.themeState === "over") this.silence();
    else if (!this.voice && this.restSeconds <= 0) this.startPiece();
    if (this.voice) this.voice.volume = this.volume;
  }

  private get volume(): number {
    const { musicVolume, themeVolume = musicVolume } = this.script.wishes;
    return MUSIC_VOLUME * (this.themeState === "over" ? musicVolume : themeVolume);
  }

  private play(path: string, offsetSeconds = 0): Voice | undefined {
    const { mixer, cues } = this.context;
    const plan = { volume: this.volume, offsetSeconds, fadeSeconds: FADE_SECONDS };
    return mixer.play(cues.ofFile(ROLES.music, path), plan);
  }

  private startTheme({ list, offsetSeconds }: MusicRequest): void {
    const path = this.piecesOf(list).at(0);
    this.silence();
    this.voice = path === undefined ? undefined : this.play(path, offsetSeconds);
    this.themeState = this.voice ? "playing" : "over";
  }

  private startPiece(): void {
    const { length } = this.pieces;
    if (length > 0) this.voice = this.play(this.pieces[this.next % length], this.offsetSeconds);
    if (!this.voice) return;
    this.offsetSeconds = 0;
    this.next = this.list?.isShuffled ? this.context.chance.other(length, this.next % length) : this.next + 1;
  }

  private piecesOf(list: string): string[] {
    const { skin } = this.context.cues;
    const paths = (skin(list + EXPANSION_SUFFIX) ?? skin(list) ?? list).split(";");
    return paths.map((path) => path.trim()).filter((path) => path !== "");
  }

  private takeTheme(theme: MusicRequest | undefined): void {
    if (this.themeState === "playing") this.silence();
    this.theme = theme;
    this.themeState = theme ? "due" : "over";
  }

  private takeList(request: MusicRequest): void {
    this.list = request;
    this.isStandingIn = false;
    this.pieces = this.piecesOf(request.list);
    const first = request.isShuffled ? this.context.chance.other(this.pieces.length, -1) : request.firstIndex;
    this.next = Math.max(Math.floor(first ?? 0), 0) || 0;
    this.offsetSeconds = request.offsetSeconds ?? 0;
    if (this.themeState !== "playing") this.silence();
  }

  private silence(): void {
    if (this.voice) this.context.mixer.stop(this.voice);
    this.voice = undefined;
    if (this.themeState === "playing") this.themeState = "over";
    this.restSeconds = 0;
  }

  private rest(): void {
    this.silence();
    if (this.list?.list === RACE_MUSIC || this.isStandingIn)
      this.restSeconds = this.context.chance.between(REST_SECONDS.least, REST_SECONDS.most);
  }

  /** Maps name the game's own pieces, which only an install has. Once none is left, the race's stand in. */
  private drop(file: string): void {
    const isMissing = (path: string) => path.toLowerCase() === file.toLowerCase();
    this.silence();
    if (!this.pieces.some(isMissing)) return;
    this.pieces = this.pieces.filter((path) => !isMissing(path));
    if (this.pieces.length > 0 || this.isStandingIn) return;
    this.pieces = this.piecesOf(RACE_MUSIC);
    this.next = 0;
    this.isStandingIn = true;
  }
}

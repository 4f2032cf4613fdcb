"""playdate.sound.sample, sampleplayer and fileplayer."""

from typing import Annotated

from playdate_stubs.binding.values import Callback, NotEmulated, Value
from playdate_stubs.device.arguments import Anything, Finite, expected, number, numbered, text
from playdate_stubs.device.machine import Machine
from playdate_stubs.device.numbers import INT_MAX, single
from playdate_stubs.device.registry import Namespace
from playdate_stubs.device.sdk.synth import Seconds, moment
from playdate_stubs.device.sound.mixer import SAMPLE_RATE, SoundEvent
from playdate_stubs.device.sound.players import (
    Fade,
    FilePlayer,
    Playback,
    Player,
    Recording,
    Sample,
    SamplePlayer,
)
from playdate_stubs.device.storage import assets
from playdate_stubs.device.storage.files import FileFailure
from playdate_stubs.formats.pda import Format

sample = Namespace("playdate.sound.sample")
sampleplayer = Namespace("playdate.sound.sampleplayer")
fileplayer = Namespace("playdate.sound.fileplayer")


def _player(value: Value) -> Player:
    if not isinstance(value, Player):
        raise expected("sampleplayer or fileplayer", value)
    return value


AnyPlayer = Annotated[Player, _player]
BufferFormat = Annotated[int, numbered("sound format", 4)]

fileplayer.accept("setBufferSize", FilePlayer, float)
fileplayer.accept("setStopOnUnderrun", FilePlayer, bool)


def _load(machine: Machine, path: str) -> Sample:
    return Sample(machine.serials, assets.load(machine.files, path, ".pda", Recording.decode))


def _stream(machine: Machine, path: str) -> Sample:
    if machine.files.read(path.removesuffix(".mp3") + ".mp3") is not None:
        raise NotEmulated("playing an MP3 file")
    return _load(machine, path)


def _start(machine: Machine, player: Player, repeats: int, rate: float, when: float = 0.0) -> bool:
    if player.sample is None:
        raise NotEmulated("playing a fileplayer that has no file")
    recording = player.sample.recording.part(*player.range) if player.range else player.sample.recording
    player.playback = Playback(
        recording, repeats, rate, moment(machine, when), player.offset * recording.rate
    )
    player.offset, player.range = 0.0, None
    event = SoundEvent(
        "sample", player.serial, player.playback.since, 0, max(player.volume), recording.seconds
    )
    machine.sound.start(player, event)
    return True


@sample("new")
def new_sample(
    machine: Machine, first: Anything, form: BufferFormat = Format.STEREO_16
) -> Sample | tuple[None, bytes]:
    if not isinstance(first, bytes):
        return Sample(machine.serials, Recording(SAMPLE_RATE, int(form), 1 + form % 2, b""), number(first))
    try:
        return _load(machine, text(first))
    except FileFailure as failure:
        return None, str(failure).encode()


@sample("load")
def load_sample(machine: Machine, self: Sample, path: str) -> bool:
    try:
        recording = _load(machine, path).recording
    except FileFailure:
        return False
    room = len(self.recording.pcm) or self.capacity * SAMPLE_RATE * 2 * self.recording.channels
    if len(recording.pcm) <= room:
        self.recording = recording
    return self.recording is recording


@sample("getLength")
def get_sample_length(machine: Machine, self: Sample) -> tuple[float, float]:
    return single(self.recording.seconds), self.capacity


@sample("getFormat")
def get_format(machine: Machine, self: Sample) -> int:
    return self.recording.format


@sample("getSampleRate")
def get_sample_rate(machine: Machine, self: Sample) -> int:
    return self.recording.rate


@sample("getSubsample")
def get_subsample(machine: Machine, self: Sample, start: int, end: int) -> tuple[Sample | None]:
    return (Sample(machine.serials, self.recording.part(start, end)) if self.recording.frames else None,)


@sample("play")
def play_sample(machine: Machine, self: Sample, repeats: int = 1, rate: Finite = 1.0) -> None:
    _start(machine, SamplePlayer(machine.serials, self), repeats, rate)


@sample("playAt")
def play_sample_at(
    machine: Machine,
    self: Sample,
    when: Finite,
    left: Finite = 1.0,
    right: Finite | None = None,
    rate: Finite = 1.0,
) -> None:
    play_at(machine, SamplePlayer(machine.serials, self), when, left, right, rate)


@sampleplayer("new")
def new_sample_player(machine: Machine, source: Anything) -> SamplePlayer | tuple[None, bytes]:
    try:
        return SamplePlayer(
            machine.serials, source if isinstance(source, Sample) else _load(machine, text(source))
        )
    except FileFailure as failure:
        return None, str(failure).encode()


@sampleplayer("copy")
def copy(machine: Machine, self: SamplePlayer) -> SamplePlayer:
    twin = SamplePlayer(machine.serials, self.sample)
    twin.volume, twin.rate = self.volume, self.rate
    return twin


@sampleplayer("play")
def play(machine: Machine, self: SamplePlayer, repeats: int = 1, rate: Finite | None = None) -> bool:
    return _start(machine, self, repeats, self.rate if rate is None else rate)


@sampleplayer("playAt")
def play_at(
    machine: Machine,
    self: SamplePlayer,
    when: Finite,
    left: Finite | None,
    right: Finite | None,
    rate: Finite | None,
) -> bool:
    if left is not None:
        set_volume(machine, self, left, right)
    return _start(machine, self, 1, self.rate if rate is None else rate, when)


@sampleplayer("getSample")
def get_sample(machine: Machine, self: SamplePlayer) -> Sample | None:
    return self.sample


@sampleplayer("setSample")
def set_sample(machine: Machine, self: SamplePlayer, replacement: Sample) -> None:
    self.sample, self.rate = replacement, 1.0


@sampleplayer("setPlayRange")
def set_play_range(machine: Machine, self: SamplePlayer, start: int, end: int) -> None:
    self.range = start, end or INT_MAX


@sampleplayer("setPaused")
def set_paused(machine: Machine, self: AnyPlayer, paused: bool) -> None:
    if self.playback:
        self.playback.settle(machine.sound.now)
        self.playback.is_paused = paused
        if not paused:
            machine.sound.start(
                self, SoundEvent("sample", self.serial, machine.sound.now, 0, max(self.volume))
            )


@fileplayer("new")
def new_file_player(machine: Machine, source: Anything) -> FilePlayer | tuple[None, bytes]:
    try:
        return FilePlayer(
            machine.serials, _stream(machine, text(source)) if isinstance(source, bytes) else None
        )
    except FileFailure as failure:
        return None, f"Couldn't load file at {text(source)}: {failure}".encode()


@fileplayer("load")
def load_file(machine: Machine, self: FilePlayer, path: str) -> bool | tuple[bool, bytes]:
    if self.is_playing(machine.sound.now):
        return False, b"file already playing"
    try:
        self.sample, self.playback = _stream(machine, path), None
    except FileFailure:
        return False, b"Invalid argument"
    return True


@fileplayer("play")
def play_file(machine: Machine, self: FilePlayer, repeats: int = 1) -> bool:
    if self.playback is None:
        return _start(machine, self, repeats, self.rate)
    set_paused(machine, self, False)
    return True


@fileplayer("pause")
def pause(machine: Machine, self: FilePlayer) -> None:
    set_paused(machine, self, True)


@fileplayer("didUnderrun")
def did_underrun(machine: Machine, self: FilePlayer) -> bool:
    return False


@sampleplayer("stop")
@fileplayer("stop")
def stop(machine: Machine, self: AnyPlayer) -> None:
    self.was_stopped, self.playback = self.is_playing(machine.sound.now), None
    machine.sound.events.append(SoundEvent("stop", self.serial, machine.sound.now))


@sampleplayer("isPlaying")
@fileplayer("isPlaying")
def is_playing(machine: Machine, self: AnyPlayer) -> bool:
    return self.is_playing(machine.sound.now)


@sampleplayer("getLength")
@fileplayer("getLength")
def get_length(machine: Machine, self: AnyPlayer) -> tuple[float | None]:
    return (single(self.sample.recording.seconds) if self.sample else None,)


@sampleplayer("setVolume")
def set_volume(machine: Machine, self: AnyPlayer, left: Finite, right: Finite | None) -> None:
    self.volume = left, left if right is None else right


@fileplayer("setVolume")
def fade_volume(
    machine: Machine,
    self: FilePlayer,
    left: Finite,
    right: Finite | None,
    seconds: Seconds | None,
    on_end: Callback | None,
) -> None:
    now = machine.sound.now
    self.fade = Fade(now, seconds, self.volume_at(now), on_end) if seconds else None
    set_volume(machine, self, left, right)


@sampleplayer("getVolume")
@fileplayer("getVolume")
def get_volume(machine: Machine, self: AnyPlayer) -> tuple[float, ...]:
    return tuple(map(single, self.volume_at(machine.sound.now)))


@sampleplayer("setRate")
@fileplayer("setRate")
def set_rate(machine: Machine, self: AnyPlayer, rate: Finite) -> None:
    self.rate = rate
    if self.playback:
        self.playback.settle(machine.sound.now)
        self.playback.rate = rate


@sampleplayer("getRate")
@fileplayer("getRate")
def get_rate(machine: Machine, self: AnyPlayer) -> float:
    return self.rate


@sampleplayer("setOffset")
@fileplayer("setOffset")
def set_offset(machine: Machine, self: AnyPlayer, seconds: Seconds) -> None:
    if self.playback:
        self.playback.since, self.playback.done = machine.sound.now, seconds * self.playback.recording.rate
    else:
        self.offset = seconds


@sampleplayer("getOffset")
@fileplayer("getOffset")
def get_offset(machine: Machine, self: AnyPlayer) -> float:
    playback = self.playback
    return single((playback.frame(machine.sound.now) or 0) / playback.recording.rate) if playback else 0.0


@sampleplayer("setFinishCallback")
@fileplayer("setFinishCallback")
def set_finish_callback(
    machine: Machine, self: AnyPlayer, callback: Callback | None, *extra: Anything
) -> None:
    self.on_finish = (callback, (self, *extra)) if callback else None


@sampleplayer("setLoopCallback")
@fileplayer("setLoopCallback")
def set_loop_callback(machine: Machine, self: AnyPlayer, callback: Callback | None, *extra: Anything) -> None:
    self.on_loop = (callback, (self, *extra)) if callback else None

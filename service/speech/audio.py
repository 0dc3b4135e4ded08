"""Reads what phones and browsers record, and writes voice notes. Everything stays in memory."""

import io
from collections.abc import Iterator
from itertools import chain, groupby

import av
import numpy as np
from av.audio.stream import AudioStream
from av.container import InputContainer
from numpy.typing import NDArray

from service.speech.limits import MAX_BYTES, MAX_SECONDS, AudioRefused, RefusalReason

Samples = NDArray[np.float32]

SAMPLE_RATE = 16_000

# Encoders pad the end, so a recording stopped at the limit decodes a little longer.
_PADDING_SECONDS = 0.2
_LOWEST_RATE, _HIGHEST_RATE = 4_000, 192_000

# FFmpeg also knows playlists and scripts, which name other files and URLs. It gets plain
# containers, audio decoders and no protocol at all.
_DECODERS = (
    *("opus", "libopus", "vorbis", "aac", "alac", "flac", "mp3", "mp3float", "amrnb", "amrwb"),
    *("gsm_ms", "adpcm_ima_wav", "adpcm_ms", "pcm_mulaw", "pcm_alaw"),
    *("pcm_u8", "pcm_s16le", "pcm_s24le", "pcm_s32le", "pcm_f32le"),
)
_OPEN_OPTIONS = {
    "format_whitelist": "ogg,amr,mov,mp3,wav,matroska,aac,flac",
    "codec_whitelist": ",".join(_DECODERS),
    "protocol_whitelist": "none",
}

# Bytes in an AMR frame by frame type (RFC 4867): the speech modes, then the comfort-noise frame.
# Every later type is a lone header that says "nothing was sent".
_AMR_FRAME_BYTES = {
    "amrnb": (13, 14, 16, 18, 20, 21, 27, 32, 6),
    "amrwb": (18, 24, 33, 37, 41, 47, 51, 59, 61, 6),
}
_AMR_FRAMES_A_SECOND = 50

_VOICE_NOTE_RATE = 24_000
_VOICE_NOTE_BITS_A_SECOND = 24_000


def decode(audio: bytes) -> Samples:
    """The recording as 16 kHz mono. Stops at the limit, whatever length the header claims."""
    if len(audio) > MAX_BYTES:
        raise AudioRefused(RefusalReason.TOO_BIG)
    try:
        with av.open(
            io.BytesIO(audio), "r", options=_OPEN_OPTIONS, metadata_errors="ignore"
        ) as box:
            pieces = list(_resampled(_within_limit(_frames(box))))
    except (av.FFmpegError, ValueError, OSError) as error:
        raise AudioRefused(RefusalReason.NOT_AUDIO) from error
    if not pieces:
        raise AudioRefused(RefusalReason.NOT_AUDIO)
    samples: Samples = np.nan_to_num(np.concatenate(pieces)).clip(-1, 1)
    return samples


def voice_note(samples: NDArray[np.int16], rate: int) -> bytes:
    """Mono samples as OGG/Opus, which Telegram shows as a voice note."""
    note = io.BytesIO()
    with av.open(note, "w", format="ogg", container_options={"fflags": "+bitexact"}) as box:
        stream = box.add_stream("libopus", rate=_VOICE_NOTE_RATE, layout="mono")
        stream.bit_rate = _VOICE_NOTE_BITS_A_SECOND
        box.mux(stream.encode(_mono_frame(samples, rate)))
        box.mux(stream.encode(None))
    return note.getvalue()


def _mono_frame(samples: NDArray[np.int16], rate: int) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), format="s16", layout="mono")
    frame.sample_rate = rate
    return frame


def _frames(box: InputContainer) -> Iterator[av.AudioFrame]:
    if not box.streams.audio:
        return
    stream = box.streams.audio[0]
    if stream.codec_context is None or stream.codec_context.name not in _DECODERS:
        return
    is_amr = stream.codec_context.name in _AMR_FRAME_BYTES
    for packet in box.demux(stream):
        try:
            yield from _amr_frames(stream, bytes(packet)) if is_amr else stream.decode(packet)
        except av.InvalidDataError:
            continue  # one damaged packet, often the last, need not cost the word


def _amr_frames(stream: AudioStream, data: bytes) -> Iterator[av.AudioFrame]:
    """Phones send no speech frames during pauses (DTX), and FFmpeg fails on what they do send."""
    sizes = _AMR_FRAME_BYTES[stream.codec_context.name]
    start = 0
    while start < len(data):
        kind = data[start] >> 3 & 0xF
        end = start + (sizes[kind] if kind < len(sizes) else 1)
        if kind < len(sizes) - 1:
            yield from stream.decode(av.Packet(data[start:end]))
        else:
            yield _mono_frame(np.zeros(stream.rate // _AMR_FRAMES_A_SECOND, np.int16), stream.rate)
        start = end


def _within_limit(frames: Iterator[av.AudioFrame]) -> Iterator[av.AudioFrame]:
    seconds = 0.0
    for frame in frames:
        if not _LOWEST_RATE <= frame.sample_rate <= _HIGHEST_RATE:
            raise AudioRefused(RefusalReason.NOT_AUDIO)
        seconds += frame.samples / frame.sample_rate
        if seconds > MAX_SECONDS + _PADDING_SECONDS:
            raise AudioRefused(RefusalReason.TOO_LONG)
        yield frame


def _resampled(frames: Iterator[av.AudioFrame]) -> Iterator[Samples]:
    # A resampler takes one kind of frame, and a stream may change kind on the way.
    for _, run in groupby(frames, lambda f: (f.format.name, f.layout.name, f.sample_rate)):
        resampler = av.AudioResampler(format="flt", layout="mono", rate=SAMPLE_RATE)
        for frame in chain(run, [None]):
            for piece in resampler.resample(frame):
                yield np.asarray(piece.to_ndarray()[0], np.float32)

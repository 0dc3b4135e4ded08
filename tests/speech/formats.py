"""Writes samples in the formats that phones and browsers send."""

import io

import av

from service.speech.audio import SAMPLE_RATE

FORMATS = {
    "ogg": ("ogg", "libopus", 48_000, "mono", {}),
    "m4a": ("ipod", "aac", 44_100, "stereo", {}),
    "mp3": ("mp3", "libmp3lame", 44_100, "mono", {}),
    "mu-law": ("wav", "pcm_mulaw", 8_000, "mono", {}),
    # Browsers write as they record, so the header has no duration.
    "webm": ("webm", "libopus", 48_000, "stereo", {"live": "1"}),
    "safari": ("mp4", "aac", 48_000, "mono", {"movflags": "frag_keyframe+empty_moov"}),
}


def encoded(samples, name):
    container, codec, rate, layout, options = FORMATS[name]
    frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
    frame.sample_rate = SAMPLE_RATE
    file = io.BytesIO()
    with av.open(file, "w", format=container, container_options=options) as box:
        stream = box.add_stream(codec, rate=rate, layout=layout)
        box.mux(stream.encode(frame))
        box.mux(stream.encode(None))
    return file.getvalue()


def amr_as_3gp(amr):
    file = io.BytesIO()
    with av.open(io.BytesIO(amr)) as source, av.open(file, "w", format="3gp") as box:
        stream = box.add_stream_from_template(source.streams.audio[0], opaque=True)
        for packet in source.demux():
            if packet.size:
                packet.stream = stream
                box.mux(packet)
    return file.getvalue()

"""Rebuilds assets/emoji.zip from a folder of Twemoji PNGs; see assets/CREDITS.md."""

import io
import sys
import zipfile
from pathlib import Path

from PIL import Image

from service.recap.emoji import ARCHIVE, file_name

_SIZE = (48, 48)


def pack(folder: Path) -> None:
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for path in sorted(folder.glob("*.png")):
            sequence = "".join(chr(int(code, 16)) for code in path.stem.split("-"))
            image = Image.open(path).convert("RGBA").resize(_SIZE, Image.Resampling.LANCZOS)
            file = io.BytesIO()
            image.save(file, "WEBP", quality=70, alpha_quality=40)
            archive.writestr(zipfile.ZipInfo(file_name(sequence)), file.getvalue())


if __name__ == "__main__":
    pack(Path(sys.argv[1]))

"""CPU time and memory of a recap: python -m tests.recap.benchmark ORDINARY|LARGEST [PNG]"""

import resource
import statistics
import sys
import time
from pathlib import Path

from service.recap import draw_recap
from tests.recap import samples


def main(name, path=None):
    unit = 1024 * 1024 if sys.platform == "darwin" else 1024
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    times = []
    for _ in range(21):
        start = time.process_time()
        picture = draw_recap(getattr(samples, name))
        times.append((time.process_time() - start) * 1000)
    grown = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / unit
    sys.stdout.write(
        f"first, with imports: {times[0]:.0f} ms; then {statistics.median(times[1:]):.0f} ms; "
        f"peak memory, with imports: +{grown:.0f} MB; PNG: {len(picture) // 1000} kB\n"
    )
    if path:
        Path(path).write_bytes(picture)


if __name__ == "__main__":
    main(*sys.argv[1:])

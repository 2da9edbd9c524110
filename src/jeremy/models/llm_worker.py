"""The language model's child process: `python -m jeremy.models.llm_worker FILE WINDOW THREADS`.

Both pipes carry a JSON value a line. In: a job, or null; either ends the job before it. Out:
`ready` once, then for each job its `text` pieces and one `done` or `error`, all with the job's id.
"""

import ctypes
import json
import os
import queue
import signal
import sys
import threading
from pathlib import Path
from typing import Any

_PR_SET_PDEATHSIG = 1
_NICENESS = 10


def _listen(jobs: queue.SimpleQueue[dict[str, Any] | None]) -> None:
    for line in sys.stdin.buffer:
        jobs.put(json.loads(line))
    os._exit(0)


def _give_way() -> None:
    """Be the last to get the processor, the first to go when memory runs out, and no orphan."""
    os.nice(_NICENESS)
    # The end of its input isn't enough: a process that is paused for speech never sees it.
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    score = Path("/proc/self/oom_score_adj")
    if os.access(score, os.W_OK):
        score.write_text("900")


def main(path: Path, window_tokens: int, threads: int) -> None:
    _give_way()
    pipe = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # Whatever a library prints stays out of the pipe.

    def send(**values: object) -> None:
        pipe.write(json.dumps(values) + "\n")

    jobs: queue.SimpleQueue[dict[str, Any] | None] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()

    from jeremy.models.llm_engine import CancelledError, Engine

    try:
        engine = Engine(path, window_tokens, threads, lambda: not jobs.empty())
    except ValueError:
        send(error=f"{path} isn't a GGUF model that llama.cpp can load.")
        return
    send(ready=True)
    while True:
        if (job := jobs.get()) is None:
            continue
        number = job.pop("id")
        try:
            for text in filter(None, engine.generate(**job)):
                send(id=number, text=text)
            send(id=number, done=True, read=engine.tokens_read, read_per_s=engine.read_per_s)
        except CancelledError:
            continue
        except (ValueError, RuntimeError) as error:
            send(id=number, error=str(error))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))

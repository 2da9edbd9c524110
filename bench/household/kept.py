"""Which sentences are kept as memories, when nobody has asked for that."""

import sys
import tempfile
from pathlib import Path

import yaml

from tests.kit import household

SORTS = ("facts", "requests", "remarks")


async def measure(path: Path, language: str) -> dict:
    """The file has a list of sentences under each of `SORTS`. Only facts should be kept."""
    sentences, result = yaml.safe_load(path.read_bytes()), {}
    with tempfile.TemporaryDirectory() as folder:
        async with household(Path(folder), language=language, embedder="off") as house:
            for sort in SORTS:
                texts, kept = list(map(str, sentences[sort])), 0
                for number, text in enumerate(texts):
                    is_kept = await _is_kept(house, text, f"{sort}-{number}")
                    kept += is_kept
                    if is_kept != (sort == "facts"):
                        print(f"{'kept' if is_kept else 'not kept'}: {text}", file=sys.stderr)
                percent = round(100 * kept / max(len(texts), 1), 1)
                result[sort] = {"said": len(texts), "kept": kept, "kept_percent": percent}
    return result


async def _is_kept(house, text: str, conversation_id: str) -> bool:
    house.clock.jump(seconds=1)
    body = {"text": text, "conversation_id": conversation_id}
    async with house.http.post("/api/ask", json=body, raise_for_status=True):
        return bool(await house.parts.memory.count(conversation_id=conversation_id))


async def run(folder: Path, languages: tuple[str, ...]) -> dict:
    paths = {language: folder / f"kept_{language}.yaml" for language in languages}
    return {tag: await measure(path, tag) for tag, path in paths.items() if path.exists()}

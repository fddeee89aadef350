"""Writes one language's table of word vectors. docs/computer.md says how to run it."""

import argparse
import gzip
import json
from pathlib import Path

import numpy as np
import numpy.typing as npt
import wordfreq
from sentence_transformers import SentenceTransformer

Matrix = npt.NDArray[np.float32]

MEANING = Path(__file__).resolve().parent.parent
DIMENSIONS = 128  # vectors.go reads this many, at four bits each
LEVELS = 16
STEP = 0.335  # standard deviations between levels: the least error for a normal distribution
NUMBERS = [str(n) for n in range(101)] + ["007", "1000"]  # wordfreq has no numbers
WHITENING = 0.5  # 0 keeps the model's own scale for each direction, and 1 makes them all equal


def vocabulary(language: str, common: int) -> list[str]:
    """Returns the commonest words, then the rest of those in the associations."""
    frequent = [w for w in wordfreq.top_n_list(language, 2 * common) if len(w) > 1 and w.isalpha()]
    ours: list[str] = []
    for file in sorted((MEANING / "associations").glob(f"{language}*.txt")):
        for line in file.read_text(encoding="utf-8").splitlines():
            head, _, rest = line.partition("#")[0].rpartition(":")
            ours += rest.split() if "-phrases" in file.name or not head else [head, *rest.split()]
    return list(dict.fromkeys(frequent[:common] + NUMBERS + [word.lower() for word in ours]))


def embed(model: str, words: list[str], cache: Path | None) -> Matrix:
    """Returns the model's vector for each word. A cache spares it those of an earlier run."""
    known: dict[str, Matrix] = {}
    if cache and cache.exists():
        with np.load(cache) as saved:
            known = dict(zip(saved["words"].tolist(), saved["vectors"], strict=True))
    if missing := [word for word in words if word not in known]:
        vectors = SentenceTransformer(model).encode(missing, batch_size=256, normalize_embeddings=True)
        known |= zip(missing, np.asarray(vectors, dtype=np.float32), strict=True)
        if cache:
            np.savez(cache, words=np.array(list(known)), vectors=np.stack(list(known.values())))
    return np.stack([known[word] for word in words])


def reduce(vectors: Matrix) -> Matrix:
    """Keeps the principal directions, and spreads them evenly over the columns."""
    centred = vectors - vectors.mean(axis=0)
    variances, directions = np.linalg.eigh(np.cov(centred, rowvar=False))
    kept = centred @ directions[:, -DIMENSIONS:] / variances[-DIMENSIONS:] ** (WHITENING / 2)
    rotation, _ = np.linalg.qr(np.random.default_rng(1).standard_normal((DIMENSIONS, DIMENSIONS)))
    spread = kept @ rotation
    return np.asarray(spread / spread.std(axis=1, keepdims=True), dtype=np.float32)


def quantise(vectors: Matrix) -> bytes:
    """Packs two columns into each byte, the first in its high half."""
    levels = np.clip(np.floor(vectors / STEP) + LEVELS // 2, 0, LEVELS - 1).astype(np.uint8)
    return bytes((levels[:, 0::2] << 4 | levels[:, 1::2]).astype(np.uint8).tobytes())


def write_gzipped(path: Path, data: bytes) -> None:
    """Leaves the name and time out of the header, so that the same data gives the same file."""
    with path.open("wb") as file, gzip.GzipFile(filename="", mode="wb", fileobj=file, mtime=0) as packed:
        packed.write(data)


def main() -> None:
    """Writes vectors/LANGUAGE.txt.gz, .bin and .json."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("--model", required=True, help="a name on the model hub, or a folder")
    parser.add_argument("--common", type=int, default=20_000, help="how many of the commonest words to take")
    parser.add_argument("--cache", type=Path, help="a .npz file that keeps this model's vectors between runs")
    args = parser.parse_args()

    words = vocabulary(args.language, args.common)
    table = MEANING / "vectors" / args.language
    table.with_suffix(".bin").write_bytes(quantise(reduce(embed(args.model, words, args.cache))))
    write_gzipped(table.with_suffix(".txt.gz"), ("\n".join(words) + "\n").encode())
    model = Path(args.model).name if Path(args.model).is_dir() else args.model
    source = {"model": model, "vocabulary": "wordfreq", "common": args.common, "words": len(words)}
    table.with_suffix(".json").write_text(json.dumps(source, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

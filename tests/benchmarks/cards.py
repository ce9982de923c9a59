"""Time the loading of card lists of growing size, beside Python's `csv.DictReader` on the same files.

python tests/benchmarks/cards.py
"""

import csv
import random
import tempfile
import time
from pathlib import Path

from rulings.cards.card_files import read_cards
from rulings.cards.card_list import CardList
from rulings.cards.finder import Finder
from rulings.text.errors import JudgeError

SIZES = (25_000, 50_000, 100_000, 900_000)


def write(path, count):
    chance = random.Random(count)
    words = ["".join(chance.choices("abcdefghiklmnoprstu", k=chance.randint(4, 9))) for _ in range(8000)]
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["id", "name", "type", "cost", "text"])
        for n in range(count):
            name, text = (" ".join(chance.choices(words, k=2)) for _ in range(2))
            rows.writerow([f"S{n // 300}-{n % 300:03}", name, ("Troop", "Spell")[n % 2], n % 9, text])


def plainly(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def loaded(path):
    try:
        return CardList(read_cards(path))
    except JudgeError:
        return None


def timed(work, *arguments):
    start = time.process_time()
    return work(*arguments), time.process_time() - start


def main():
    print("cards    csv module  loading  first question")
    with tempfile.TemporaryDirectory() as folder:
        for count in SIZES:
            write(path := Path(folder, "cards.csv"), count)
            plain, (cards, loading) = timed(plainly, path)[1], timed(loaded, path)
            asking = f"{timed(Finder(cards).mentions, 'what does abracadabra do')[1]:.2f} s" if cards else "refused"
            print(f"{count:<8} {plain:8.2f} s {loading:6.2f} s  {asking}")


if __name__ == "__main__":
    main()

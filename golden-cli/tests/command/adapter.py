"""Fixed point of 6 digits and 2 places. Its one argument names a way to misbehave."""

import decimal
import os
import subprocess
import sys
import time
from decimal import Decimal
from pathlib import Path

HABIT = sys.argv[1]
MODES = {"HalfToEven": decimal.ROUND_HALF_EVEN, "Floor": decimal.ROUND_FLOOR}
METHODS = {"add": "add", "mul": "multiply", "div": "divide"}
decimal.getcontext().prec = 60
hoard: list[bytes] = []
asked = 0


def compute(function: str, mode: str, formats: str, *operands: str) -> str:
    if function not in METHODS:
        return "unsupported"
    if HABIT.endswith("truncates"):
        mode = "Floor"
    if HABIT == "refuses-types" and formats.startswith("fixed(width = 4"):
        return "unsupported no such operator"
    scale = 1 if HABIT == "reports" else 2
    try:
        exact = getattr(decimal.getcontext(), METHODS[function])(*map(Decimal, operands))
    except ArithmeticError:
        return "error undefined"
    result = exact.quantize(Decimal(1).scaleb(-scale), MODES[mode])
    if abs(result) >= 10_000:
        return "error overflow"
    return f"{result}\tfixed(width = 5, scale = 1)" if HABIT == "reports" else str(result)


def misbehave(reply: str) -> list[str]:
    """The lines for the one case whose operands are 7.77 and 1."""
    print("last words", file=sys.stderr, flush=True)
    while HABIT == "spins":
        pass
    while HABIT == "grows":
        hoard.append(b"x" * 2**20)
        time.sleep(0.001)
    if HABIT == "sleeps":
        Path("asleep").touch()
        time.sleep(600)
    if HABIT == "aborts":
        os.abort()
    lines = {"chats": ["debug", reply], "counts": ["42", reply], "omits": [], "garbles": ["7,77"]}
    return lines.get(HABIT, [reply])


def answer(batch: list[list[str]]) -> list[str]:
    global asked
    asked += len(batch)
    began = time.process_time()
    while HABIT == "plods" and time.process_time() < began + 0.01 * len(batch):
        pass
    if HABIT == "stalls" and len(batch) > 20:
        while True:
            pass
    if HABIT == "tires" and asked > 40:
        os.abort()
    replies = [compute(*request) for request in batch]
    errors = [reply for reply in replies if reply.startswith("error")]
    if HABIT == "queries" and errors:
        return [f"batch {errors[0]}"]
    if HABIT == "forgets" and errors:  # only the last row's status survives
        return (
            [f"batch {errors[0]}"]
            if replies[-1] in errors
            else ["0" if reply in errors else reply for reply in replies]
        )
    if HABIT == "reverses":
        return replies[::-1]
    operands = [request[3:] for request in batch]
    if HABIT.startswith("swaps") and ["7.77", "1"] in operands[:-1]:
        at = operands.index(["7.77", "1"])
        replies[at], replies[at + 1] = replies[at + 1], replies[at]
    lines = []
    for request, reply in zip(batch, replies, strict=True):
        lines += misbehave(reply) if request[3:] == ["7.77", "1"] else [reply]
    return lines


if HABIT == "sleeps":
    children = [subprocess.Popen(["sleep", "600"], start_new_session=own) for own in (False, True)]
    with Path("pids").open("a") as pids:
        print(os.getpid(), *(child.pid for child in children), file=pids)
while HABIT == "dawdles" and time.process_time() < 0.5:
    pass
if HABIT == "windows":
    print("\ufeff", end="")
pending: list[list[str]] = []
for line in sys.stdin:
    if HABIT == "records":
        with Path("requests").open("a") as log:
            log.write(line)
    if line != "\n":
        pending.append(line.rstrip("\n").split("\t"))
    if pending and (line == "\n" or HABIT == "eager"):
        if HABIT == "shouts":
            print("noise " * 20_000, file=sys.stderr)
        for output in answer(pending):
            print(output, end="\r\n" if HABIT == "windows" else "\n")
        pending.clear()
        if HABIT != "hoards":
            sys.stdout.flush()

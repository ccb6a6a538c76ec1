"""Draws the two charts of docs/performance.md from the JSON of `./dev bench --full`."""

import argparse
import json
import re
import statistics
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

SHAPES = ("circle", "rect", "sector")
MAIN_ROWS = 16_384
SPARSE = 0.05

# The colors are of Okabe and Ito's palette, which color-blind readers can tell apart.
BASELINES: dict[str, dict[str, Any]] = {
    "plain_avx2": {"label": "hand-written AVX2", "color": "#0072b2"},
    "autovec": {"label": "auto-vectorized", "color": "#009e73"},
    "textbook": {"label": "textbook", "color": "#cc79a7"},
    "read_only": {"label": "only reading", "color": "#555555", "linestyle": "dashed"},
}


class Scan(NamedTuple):
    """A case that is named scan/SHAPE/ROWS/RATE%/METHOD."""

    shape: str
    rows: int
    rate: float
    method: str
    hit_percent: float  # As counted, which is near the rate that was asked for.


Times = dict[Scan, float]  # In nanoseconds an entity.
Points = list[tuple[float, float]]


class Chart(NamedTuple):
    file: str
    title: str
    x_label: str
    x_ticks: dict[float, str]
    points: Callable[[Times], Points]  # It is given the times of one shape and method.


def by_entities(times: Times) -> Points:
    return sorted((scan.rows, time) for scan, time in times.items() if scan.rate == SPARSE)


def by_hit_rate(times: Times) -> Points:
    points = []
    for scan, time in times.items():
        if scan.rows == MAIN_ROWS:
            # Reading never looks at the shape, so one time holds for every rate.
            rates = (0.01, 100.0) if scan.method == "read_only" else (scan.hit_percent,)
            points += [(rate, time) for rate in rates]
    return sorted(points)


CHARTS = (
    Chart("time-by-entities.svg", f"Time against entity count, {SPARSE}% hit", "entities",
          {16: "16", 128: "128", 1024: "1k", 16_384: "16k", 131_072: "131k", 1e6: "1M"},
          by_entities),
    Chart("time-by-hit-rate.svg", f"Time against hit rate, {MAIN_ROWS:,} entities in random order",
          "entities hit", {0.01: "0.01%", 0.1: "0.1%", 1: "1%", 10: "10%", 100: "100%"},
          by_hit_rate),
)


def median_times(runs: list[dict[str, Any]]) -> Times:
    samples = defaultdict(list)
    for run in runs:
        name = re.fullmatch(r"scan/(\w+)/(\d+)/([\d.]+)%/(\w+)", run["run_name"])
        # A case that failed has no counters.
        if name and run["run_type"] == "iteration" and "hit_percent" in run:
            scan = Scan(name[1], int(name[2]), float(name[3]), name[4], run["hit_percent"])
            samples[scan].append(run["real_time"] / run["units_per_iteration"])
    return {scan: statistics.median(times) for scan, times in samples.items()}


def draw(chart: Chart, times: Times, context: dict[str, Any]) -> Figure:
    backend = context["backend"]
    pens = {backend: {"label": f"hitmask ({backend})", "color": "#d55e00", "linewidth": 3,
                      "zorder": 3}, **BASELINES}
    figure = Figure(figsize=(10, 4.7))
    figure.subplots_adjust(left=0.07, right=0.98, top=0.74, bottom=0.11, wspace=0.1)
    panels = figure.subplots(1, len(SHAPES), sharey=True)
    for shape, panel in zip(SHAPES, panels):
        for method, pen in pens.items():
            points = chart.points({scan: time for scan, time in times.items()
                                   if (scan.shape, scan.method) == (shape, method)})
            if points:
                panel.loglog(*zip(*points), **pen)
            elif method == backend:
                raise ValueError(f"it has no scans of a {shape}; run ./dev bench --full")
        panel.set(title=shape, xlabel=chart.x_label)
        panel.set_xticks(list(chart.x_ticks), chart.x_ticks.values())
        panel.yaxis.set_major_locator(LogLocator(subs=(1, 3)))
        panel.yaxis.set_major_formatter(FuncFormatter(lambda time, _: f"{time:g}"))
        for axis in (panel.xaxis, panel.yaxis):
            axis.set_minor_locator(NullLocator())
        panel.tick_params(left=False, bottom=False)
        panel.grid(color="#e4e4e4")
    panels[0].set_ylabel("nanoseconds an entity")
    figure.text(0.07, 0.94, chart.title, size=13, weight="bold")
    figure.text(0.07, 0.89, f"{context['processor']}, {context['compiler']}. Lower is better.",
                color="#666666")
    figure.legend(handles=panels[0].lines, loc=(0.065, 0.8), ncol=len(pens), frameon=False)
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev charts", description=__doc__)
    parser.add_argument("--results", type=Path, required=True, help="the benchmark's results.json")
    parser.add_argument("--out", type=Path, required=True, help="the folder for the SVG files")
    options = parser.parse_args()

    # Text stays text, which keeps the files small. The salt keeps their ids from run to run.
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "hitmask",
                                "font.sans-serif": ["DejaVu Sans"]})
    try:
        results = json.loads(options.results.read_text(encoding="utf-8"))
        times = median_times(results["benchmarks"])
        figures = {chart.file: draw(chart, times, results["context"]) for chart in CHARTS}
        options.out.mkdir(parents=True, exist_ok=True)
        for file, figure in figures.items():
            figure.savefig(options.out / file, metadata={"Date": None, "Creator": None})
            print(options.out / file)
    except OSError as error:
        sys.exit(f"charts: {error.filename}: {error.strerror}")
    except (json.JSONDecodeError, KeyError, TypeError) as error:
        sys.exit(f"charts: {options.results} is not the benchmark's JSON: {error}")
    except ValueError as error:
        sys.exit(f"charts: {options.results}: {error}")


if __name__ == "__main__":
    main()

"""The stages of `tools/build_site.py`. Each gives files, as contents by their paths."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NODE_MODULES = ROOT / "node_modules"

import sys
from pathlib import Path

if __name__ == "__main__":
    # `python -m` puts the current folder first on the path, where a pupil's random.py would run.
    if Path(sys.path[0]) == Path.cwd() != Path(__file__).parent.parent:
        del sys.path[0]

    from wordsmoke.cli.main import main

    main()

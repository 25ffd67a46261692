import sys
from multiprocessing import freeze_support

from game.cli.main import main

if __name__ == "__main__":
    freeze_support()  # in a frozen app, a worker starts here too
    sys.exit(main())

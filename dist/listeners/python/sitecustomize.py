"""Every Python imports this at start-up, so it holds nothing that an old one cannot parse."""

import sys

if sys.version_info >= (3, 7):
    from tiergate_listener import startup

    startup.watch_for_runners()
    startup.import_hidden_sitecustomize()
    if "coverage" in sys.modules:
        from tiergate_listener import early_coverage

        early_coverage.forget_our_files()

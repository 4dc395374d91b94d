from triadwalk.cli.main import main

raise SystemExit(main())

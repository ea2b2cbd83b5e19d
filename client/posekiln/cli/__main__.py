from posekiln.cli.app import main

main()

from opmatrix.cli.main import main

main()

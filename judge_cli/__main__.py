from judge_cli.main import main

main()

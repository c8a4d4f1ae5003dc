# This machine: a private Ray or a process pool, which is started for the run and stopped after it.
address: null           # HOST:PORT of a cluster's head, to use that cluster instead
token_file: null        # a file that holds its token; by default RAY_AUTH_TOKEN, or else ~/.ray/auth_token
through_driver: false   # true sends all records back through the driver, even from workers that can reach the results

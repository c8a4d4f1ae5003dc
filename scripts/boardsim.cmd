@echo off
rem The Windows form of scripts/boardsim. With `call`, cmd would expand the percent signs of a query a second time.
"%~dp0python.cmd" -P -m boardsim %*

@echo off
rem The Windows form of scripts/test.
setlocal
cd /d "%~dp0.."
call scripts\python.cmd -m pytest --numprocesses auto --dist worksteal %*
exit /b %errorlevel%

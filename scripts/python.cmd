@echo off
rem The Windows form of scripts/python.
rem A name can exist and run no Python, as the Microsoft Store's python.exe does. So each is tried.
setlocal
set "boardsim_check=import sys; sys.exit(sys.version_info < (3, 11))"

set "boardsim_python=%~dp0..\.venv-locked\Scripts\python.exe"
"%boardsim_python%" -I -S -c "%boardsim_check%" >nul 2>nul
if %errorlevel% equ 0 goto run

if not defined PYTHON goto search
rem cmd keeps the quotes of `set PYTHON="C:\Program Files\..."` in the value.
set "boardsim_python=%PYTHON:"=%"
"%boardsim_python%" -I -S -c "%boardsim_check%" >nul 2>nul
if %errorlevel% equ 0 goto run

:search
set "boardsim_python=python.exe"
"%boardsim_python%" -I -S -c "%boardsim_check%" >nul 2>nul
if %errorlevel% equ 0 goto run

set "boardsim_python=py.exe"
"%boardsim_python%" -I -S -c "%boardsim_check%" >nul 2>nul
if %errorlevel% equ 0 goto run

echo boardsim: Python 3.11 or later is needed, and none is on PATH; set PYTHON to one 1>&2
exit /b 1

:run
"%boardsim_python%" -I "%~dp0environment.py" %*
exit /b %errorlevel%

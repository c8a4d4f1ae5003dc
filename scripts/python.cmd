@echo off
rem The Windows form of scripts/python. It starts outside the environment, because set-up may have to replace that.
setlocal
rem A name can exist and run no Python: the Microsoft Store leaves such a python.exe. So each is tried.
set "boardsim_check=import sys; sys.exit(sys.version_info < (3, 11))"
set boardsim_python="%PYTHON%"
if defined PYTHON %boardsim_python% -c "%boardsim_check%" >nul 2>nul
if defined PYTHON if %errorlevel% equ 0 goto run
set boardsim_python=python.exe
%boardsim_python% -c "%boardsim_check%" >nul 2>nul
if %errorlevel% equ 0 goto run
set boardsim_python=py.exe -3
%boardsim_python% -c "%boardsim_check%" >nul 2>nul
if %errorlevel% equ 0 goto run
echo boardsim: Python 3.11 or later is needed, and none is on PATH; set PYTHON to one 1>&2
exit /b 1

:run
%boardsim_python% -I "%~dp0environment.py" %*
exit /b %errorlevel%

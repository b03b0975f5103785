@echo off
rem Runs the trefoil command.
rem JAVA_HOME picks the JDK; TREFOIL_JAVA_OPTS adds options for the JVM, such as -Xmx128m.
setlocal DisableDelayedExpansion

set "TREFOIL_JAVA=java.exe"
if defined JAVA_HOME set "TREFOIL_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%TREFOIL_JAVA%" goto run
"%TREFOIL_JAVA%" -version >nul 2>&1
if not errorlevel 1 goto run
echo trefoil: cannot find "%TREFOIL_JAVA%". Install a JDK, 17 or later, or point JAVA_HOME at one. 1>&2
exit /b 2

:run
rem The Vector API's module delays the JVM's start, so only what can use SIMD lanes gets it.
rem The JVM then prints a warning. A pipe could hide it, but would lose the exit code.
set "TREFOIL_JAR=%~dp0..\lib\trefoil.jar"
set "TREFOIL_LANES=--add-modules jdk.incubator.vector"
if "%~1"=="demo" goto start
if "%~1"=="client" goto start
if "%~1"=="server" goto start
if "%~1"=="multiply" goto scan
if not "%~1"=="send" goto scalar

rem Windows splits --engine=lanes into two words. Shifting does not change the list of all words.
:scan
set "TREFOIL_BEFORE=%TREFOIL_WORD%"
shift
set "TREFOIL_WORD=%~1"
if not defined TREFOIL_WORD goto scalar
set "TREFOIL_WORD=%TREFOIL_WORD:"=%"
if /i "%TREFOIL_BEFORE% %TREFOIL_WORD%"=="--engine lanes" goto start
goto scan

:scalar
set "TREFOIL_LANES="

:start
"%TREFOIL_JAVA%" %TREFOIL_JAVA_OPTS% %TREFOIL_LANES% -jar "%TREFOIL_JAR%" %*
exit /b %ERRORLEVEL%

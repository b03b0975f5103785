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
set TREFOIL_WORDS=%* .
setlocal EnableDelayedExpansion
set "TREFOIL_LANES="
if "!TREFOIL_WORDS:~0,5!"=="demo " set TREFOIL_LANES=yes
if "!TREFOIL_WORDS:~0,7!"=="client " set TREFOIL_LANES=yes
if "!TREFOIL_WORDS:~0,7!"=="server " set TREFOIL_LANES=yes
if not "!TREFOIL_WORDS:--engine=!"=="!TREFOIL_WORDS!" if not "!TREFOIL_WORDS:lanes=!"=="!TREFOIL_WORDS!" set TREFOIL_LANES=yes
if defined TREFOIL_LANES set "TREFOIL_LANES=--add-modules jdk.incubator.vector"
endlocal & set "TREFOIL_LANES=%TREFOIL_LANES%"

"%TREFOIL_JAVA%" %TREFOIL_JAVA_OPTS% %TREFOIL_LANES% -jar "%~dp0..\lib\trefoil.jar" %*
exit /b %ERRORLEVEL%

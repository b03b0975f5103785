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
"%TREFOIL_JAVA%" %TREFOIL_JAVA_OPTS% -jar "%~dp0..\lib\trefoil.jar" %*
exit /b %ERRORLEVEL%

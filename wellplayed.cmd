@echo off
rem Runs Well Played from a checkout, and builds its jar first if that is missing or older than the source.
setlocal
set "WP_ROOT=%~dp0"
set "WP_JAR=%WP_ROOT%target\wellplayed.jar"
set "WP_JAVA=java"
if defined JAVA_HOME set "WP_JAVA=%JAVA_HOME%\bin\java.exe"

"%WP_JAVA%" --version >nul 2>&1
if errorlevel 1 (
    echo wellplayed: Java is missing or too old. Install a JDK, version 17 or later, or set JAVA_HOME to one. 1>&2
    exit /b 1
)

if not exist "%WP_JAR%" goto build
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath $env:WP_JAR).LastWriteTime; $source = @(Get-Item -LiteralPath ($env:WP_ROOT + 'pom.xml')) + @(Get-ChildItem -Recurse -LiteralPath ($env:WP_ROOT + 'src\main')); if ($source | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1
if errorlevel 1 (
    echo wellplayed: Maven is missing, and the game must be built once. Install Maven 3.8 or later. 1>&2
    exit /b 1
)
echo wellplayed: building the game, which can take a minute the first time 1>&2
call mvn --batch-mode --quiet -Dquick --file "%WP_ROOT%pom.xml" package <nul 1>&2
if errorlevel 1 (
    echo wellplayed: the build failed. It needs a JDK, version 17 or later. 1>&2
    exit /b 1
)

:run
"%WP_JAVA%" "@%WP_ROOT%config\jvm.options" -jar "%WP_JAR%" %*
exit /b %errorlevel%

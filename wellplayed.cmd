@echo off
rem Runs Well Played from a checkout, and builds its jar first if that is missing or older than the source.
setlocal
set "WP_ROOT=%~dp0"
set "WP_JAR=%WP_ROOT%target\wellplayed.jar"
set "WP_ARCHIVE=%WP_ROOT%target\wellplayed.jsa"
set "WP_STAMP=%WP_ROOT%target\wellplayed.jdk"
set "WP_OPTIONS=%WP_ROOT%config\jvm.options"
rem The program does not pass these variables on to an outside bot.
set "WELLPLAYED_OWN_VARIABLES=WP_ROOT WP_JAR WP_ARCHIVE WP_STAMP WP_OPTIONS WP_JAVA WP_NOW WP_KNOWN WP_SHARING"

for %%F in (java.exe) do set "WP_JAVA=%%~$PATH:F"
if defined JAVA_HOME set "WP_JAVA=%JAVA_HOME%\bin\java.exe"
if not defined WP_JAVA goto missing
if not exist "%WP_JAVA%" goto missing

rem The sizes and dates of Java's own file and of the jar tell if either has changed, without starting Java to ask.
set "WP_KNOWN="
if exist "%WP_STAMP%" set /p WP_KNOWN=<"%WP_STAMP%"
call :describe
if "%WP_NOW%"=="%WP_KNOWN%" goto check

"%WP_JAVA%" -version >nul 2>&1
if not "%errorlevel%"=="0" (
    echo wellplayed: Java does not start. Install a JDK, version 17 or later, or set JAVA_HOME to one. 1>&2
    "%WP_JAVA%" -version 1>&2
    exit /b 1
)
rem Java 17 is the first that knows this option.
"%WP_JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if not "%errorlevel%"=="0" (
    echo wellplayed: Java is older than version 17. Install a JDK, version 17 or later, or set JAVA_HOME to one. 1>&2
    exit /b 1
)

:check
if not exist "%WP_JAR%" goto build
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath $env:WP_JAR).LastWriteTime; $source = @(Get-Item -LiteralPath ($env:WP_ROOT + 'pom.xml')) + @(Get-ChildItem -Recurse -LiteralPath ($env:WP_ROOT + 'src\main')); if ($source | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }" <nul
if errorlevel 1 goto build
if not exist "%WP_ARCHIVE%" goto archive
if "%WP_NOW%"=="%WP_KNOWN%" goto run
goto archive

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

rem Java starts much sooner from an archive of parsed classes. Where none can be made, an empty file says so.
rem An old archive that cannot be deleted, because a game is running or the folder is read-only, waits for a later start.
:archive
del /f /q "%WP_STAMP%" "%WP_ARCHIVE%" >nul 2>&1
if exist "%WP_ARCHIVE%" goto run
copy nul "%WP_ARCHIVE%" >nul 2>&1
if not exist "%WP_ARCHIVE%" goto run
"%WP_JAVA%" "@%WP_OPTIONS%" -Xint "-XX:ArchiveClassesAtExit=%WP_ARCHIVE%" "-XX:ErrorFile=%WP_ARCHIVE%.log" -Djava.awt.headless=true -cp "%WP_JAR%" wellplayed.warmup.ClassWarmup <nul >nul 2>&1
call :describe
>"%WP_STAMP%" echo %WP_NOW%

:run
set "WP_SHARING=-Xshare:auto"
if exist "%WP_ARCHIVE%" for %%F in ("%WP_ARCHIVE%") do if not "%%~zF"=="0" set "WP_SHARING=-XX:SharedArchiveFile=%WP_ARCHIVE%"
"%WP_JAVA%" "@%WP_OPTIONS%" "%WP_SHARING%" -jar "%WP_JAR%" %*
exit /b %errorlevel%

:describe
for %%F in ("%WP_JAVA%") do set "WP_NOW=java %%~zF %%~tF"
for %%F in ("%WP_JAR%") do set "WP_NOW=%WP_NOW% jar %%~zF %%~tF;"
exit /b 0

:missing
echo wellplayed: Java is missing. Install a JDK, version 17 or later, or set JAVA_HOME to one. 1>&2
exit /b 1

# Makes Windows start the bot at boot, and again if it fails. Run it as an administrator.
$folder = Split-Path $PSScriptRoot
$action = New-ScheduledTaskAction -Execute cmd.exe -WorkingDirectory $folder `
    -Argument '/c .venv\Scripts\chessling run >> chessling.log 2>&1'
# The second trigger repeats from now on, but Windows starts no second copy while the bot runs.
$triggers = @(
    (New-ScheduledTaskTrigger -AtStartup),
    (New-ScheduledTaskTrigger -Once -At (Get-Date) -RepetitionInterval (New-TimeSpan -Minutes 5))
)
$user = New-ScheduledTaskPrincipal -UserId "$env:USERDOMAIN\$env:USERNAME" -LogonType S4U
# Priority 4 is that of an ordinary program. With the default, 7, a busy PC would starve the bot.
$settings = New-ScheduledTaskSettingsSet -ExecutionTimeLimit 0 -AllowStartIfOnBatteries `
    -DontStopIfGoingOnBatteries -Priority 4
Register-ScheduledTask Chessling -Action $action -Trigger $triggers -Principal $user `
    -Settings $settings -Force
Start-ScheduledTask Chessling

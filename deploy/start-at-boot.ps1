# Makes Windows start the bot at boot, and again if it fails. Run it as an administrator.
$folder = Split-Path $PSScriptRoot
$action = New-ScheduledTaskAction -Execute cmd.exe -WorkingDirectory $folder `
    -Argument '/c .venv\Scripts\chessling run >> chessling.log 2>&1'
# The trigger repeats, but Windows starts no second copy while the bot runs.
$trigger = New-ScheduledTaskTrigger -AtStartup
$trigger.Repetition = (New-ScheduledTaskTrigger -Once -At (Get-Date) `
    -RepetitionInterval (New-TimeSpan -Minutes 5)).Repetition
$user = New-ScheduledTaskPrincipal -UserId "$env:USERDOMAIN\$env:USERNAME" -LogonType S4U
$settings = New-ScheduledTaskSettingsSet -ExecutionTimeLimit 0 -AllowStartIfOnBatteries `
    -DontStopIfGoingOnBatteries
Register-ScheduledTask Chessling -Action $action -Trigger $trigger -Principal $user `
    -Settings $settings -Force
Start-ScheduledTask Chessling

; Installs for one user, with no administrator. `package` defines VERSION, BUILD and NAME.
Target amd64-unicode
Name Belfry
OutFile "${BUILD}/${NAME}-setup.exe"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Belfry"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\Run"
!define LINK_KEY "Software\Classes\belfry"
InstallDir "$LOCALAPPDATA\Programs\Belfry"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${BUILD}/packaging/windows/belfry.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\belfry.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(CommunitiesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString StillRunning ${LANG_ENGLISH} "Belfry is running. Choose Quit from its icon in the taskbar's corner, then try again."
LangString StillRunning ${LANG_SIMPCHINESE} "Belfry 正在运行。请在任务栏角落的图标上选择“退出”，然后重试。"
LangString CommunitiesStay ${LANG_ENGLISH} "Belfry will be removed from this folder. Your communities will stay on this computer."
LangString CommunitiesStay ${LANG_SIMPCHINESE} "Belfry 将从此文件夹中移除。你的社区会保留在这台电脑上。"

; A program that is running cannot be opened for writing.
!macro RequireStopped program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfCmd} MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL ${||} Abort ${|}
    ${Loop}
!macroend

!macro RequireAllStopped
    !insertmacro RequireStopped belfry.exe
    !insertmacro RequireStopped belfryctl.exe
    !insertmacro RequireStopped belfry-server.exe
!macroend

Section
    !insertmacro RequireAllStopped
    ${If} ${FileExists} "$INSTDIR\uninstall-belfry.exe" ; only it knows the earlier version's files
        ExecWait '"$INSTDIR\uninstall-belfry.exe" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${BUILD}/${NAME}/*"
    WriteUninstaller "$INSTDIR\uninstall-belfry.exe"
    CreateShortcut "$SMPROGRAMS\Belfry.lnk" "$INSTDIR\belfry.exe"

    WriteRegStr HKCU "${LINK_KEY}" "" "URL:Belfry"
    WriteRegStr HKCU "${LINK_KEY}" "URL Protocol" ""
    WriteRegStr HKCU "${LINK_KEY}\shell\open\command" "" '"$INSTDIR\belfry.exe" -- "%1"'

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Belfry
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\belfry.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Belfry authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-belfry.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Each data folder has its own entry. Those of another copy of Belfry stay.
Function un.StopStartingAtLogin
    StrCpy $0 0
    StrLen $3 '"$INSTDIR\belfry.exe"'
    ${Do}
        EnumRegValue $1 HKCU "${RUN_KEY}" $0
        ${IfThen} $1 == "" ${|} ${Break} ${|}
        ReadRegStr $2 HKCU "${RUN_KEY}" $1
        StrCpy $2 $2 $3
        ClearErrors
        ${If} $2 == '"$INSTDIR\belfry.exe"'
            DeleteRegValue HKCU "${RUN_KEY}" $1
            ${IfNotThen} ${Errors} ${|} ${Continue} ${|}
        ${EndIf}
        IntOp $0 $0 + 1
    ${Loop}
FunctionEnd

Section Uninstall
    !insertmacro RequireAllStopped
    !include "${BUILD}/remove_files.nsh"

    ClearErrors
    ${GetOptions} $CMDLINE /UPGRADE $0
    ${If} ${Errors}
        Call un.StopStartingAtLogin
        Delete "$SMPROGRAMS\Belfry.lnk"
        DeleteRegKey HKCU "${LINK_KEY}"
        DeleteRegKey HKCU "${UNINSTALL_KEY}"
        Delete "$INSTDIR\uninstall-belfry.exe"
        RMDir "$INSTDIR"
    ${EndIf}
SectionEnd

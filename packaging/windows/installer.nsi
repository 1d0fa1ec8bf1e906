; Packs dist\windows\motor-station:  makensis -DVERSION=1.2.3 installer.nsi
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel admin

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh

!define NAME "Motor Station"
!define WINDOW "$INSTDIR\motor-station-window.exe"
!define DATA "$APPDATA\motor-station"  ; ProgramData, where station_home() looks
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\motor-station"
!define ALL_USERS "*S-1-5-32-545"  ; by number, since the group's name is translated
!define REFUSED 2

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "..\..\dist\motor-station-${VERSION}-setup.exe"
InstallDir "$PROGRAMFILES64\${NAME}"
InstallDirRegKey HKLM "${KEY}" InstallLocation
AllowSkipFiles off

!define MUI_COMPONENTSPAGE_NODESC
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_UNCONFIRMPAGE_TEXT_TOP "The program will be removed. Its records, recipes and models stay in ${DATA}."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing. It is never ended from here: a motor may be on.
!macro RequireClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${NAME} is running. Close it in every user's session, then retry." /SD IDCANCEL IDRETRY`
      SetErrorLevel ${REFUSED}
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, since the user may have chosen a folder that holds other things.
!macro RemoveProgram
  !insertmacro RequireClosed "$INSTDIR\motor-station.exe"
  !insertmacro RequireClosed "${WINDOW}"
  ${If} ${FileExists} "$INSTDIR\motor-station.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\icon.svg"
    Delete "${WINDOW}"
    Delete "$INSTDIR\motor-station.exe"
  ${EndIf}
  Delete "$SMPROGRAMS\${NAME}\${NAME}*.lnk"
  RMDir "$SMPROGRAMS\${NAME}"
  Delete "$DESKTOP\${NAME}.lnk"
  Delete "$SMSTARTUP\${NAME}.lnk"
!macroend

Section "${NAME}"
  SectionIn RO
  ; These two are removed whole by an upgrade, so they must be ours alone.
  ${IfNot} ${FileExists} "$INSTDIR\motor-station.exe"
    ${If} ${FileExists} "$INSTDIR\_internal\*.*"
    ${OrIf} ${FileExists} "$INSTDIR\licences\*.*"
      MessageBox MB_ICONSTOP "$INSTDIR already has a folder _internal or licences. Choose another folder." /SD IDOK
      SetErrorLevel ${REFUSED}
      Quit
    ${EndIf}
  ${EndIf}
  !insertmacro RemoveProgram  ; an older version's libraries must not mix with these
  SetOutPath "$INSTDIR"
  File /r "..\..\dist\windows\motor-station\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS"  ; where the shortcuts start, and so the file dialogs: all may write there
  CreateDirectory "$SMPROGRAMS\${NAME}"
  CreateShortcut "$SMPROGRAMS\${NAME}\${NAME}.lnk" "${WINDOW}"
  CreateShortcut "$SMPROGRAMS\${NAME}\${NAME} (full screen).lnk" "${WINDOW}" "--kiosk"

  WriteRegStr HKLM "${KEY}" DisplayName "${NAME}"
  WriteRegStr HKLM "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKLM "${KEY}" DisplayIcon "${WINDOW}"
  WriteRegStr HKLM "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKLM "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKLM "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKLM "${KEY}" NoModify 1
  WriteRegDWORD HKLM "${KEY}" NoRepair 1

  ; By default only its creator may change a file in ProgramData, which would lock out a shift.
  CreateDirectory "${DATA}"
  nsExec::ExecToLog '"$SYSDIR\icacls.exe" "${DATA}" /grant "${ALL_USERS}:(OI)(CI)M"'
  Pop $0
  ${If} $0 != 0
    MessageBox MB_ICONEXCLAMATION "Not every user can write to ${DATA}. Give the group Users the right to modify it." /SD IDOK
    SetErrorLevel ${REFUSED}
  ${EndIf}
SectionEnd

Section "Desktop shortcut" DesktopShortcut
  CreateShortcut "$DESKTOP\${NAME}.lnk" "${WINDOW}"
SectionEnd

Section /o "Start full screen at log-on" StartAtLogOn
  CreateShortcut "$SMSTARTUP\${NAME}.lnk" "${WINDOW}" "--kiosk"
SectionEnd

Section Uninstall
  SetShellVarContext all
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKLM "${KEY}"
SectionEnd

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "${NAME} needs Windows 10 or later." /SD IDOK
    SetErrorLevel ${REFUSED}
    Quit
  ${EndIf}
  SetShellVarContext all

  ; An upgrade starts from the choices made before.
  ${If} ${FileExists} "$INSTDIR\motor-station.exe"
  ${AndIfNot} ${FileExists} "$DESKTOP\${NAME}.lnk"
    !insertmacro UnselectSection ${DesktopShortcut}
  ${EndIf}
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/STARTATLOGON" $1
  ${IfNot} ${Errors}
  ${OrIf} ${FileExists} "$SMSTARTUP\${NAME}.lnk"
    !insertmacro SelectSection ${StartAtLogOn}
  ${EndIf}
FunctionEnd

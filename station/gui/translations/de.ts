<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AuditStep</name>
    <message>
        <source>Every change to this station. Entries cannot be edited or removed.</source>
        <translation>Jede Änderung an diesem Prüfstand. Einträge lassen sich weder ändern noch löschen.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Select an entry to read all of it.</source>
        <translation>Eintrag auswählen, um ihn ganz zu lesen.</translation>
    </message>
</context>
<context>
    <name>CandidateBox</name>
    <message>
        <source>No model yet: train one first</source>
        <translation>Noch kein Modell: zuerst trainieren</translation>
    </message>
</context>
<context>
    <name>CapabilityScreen</name>
    <message>
        <source>The latest {most} motors at most, rejects included. An index needs {fewest}.</source>
        <translation>Höchstens die letzten {most} Motoren, samt Ausschuss. Ein Index braucht {fewest}.</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Cpk</source>
        <translation>Cpk</translation>
    </message>
    <message>
        <source>Ppk</source>
        <translation>Ppk</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Motoren</translation>
    </message>
    <message>
        <source>No motors match.</source>
        <translation>Keine passenden Motoren.</translation>
    </message>
    <message>
        <source>Dashed: the model&apos;s learned limits, which are no specification. Set fixed limits in the recipe for a Cpk that a customer can use.</source>
        <translation>Gestrichelt: die gelernten Grenzen des Modells, keine Spezifikation. Für einen kundentauglichen Cpk feste Grenzen im Rezept setzen.</translation>
    </message>
    <message>
        <source>Dashed: the recipe&apos;s fixed limits.</source>
        <translation>Gestrichelt: die festen Grenzen des Rezepts.</translation>
    </message>
    <message>
        <source>No limits.</source>
        <translation>Keine Grenzen.</translation>
    </message>
</context>
<context>
    <name>ChecksScreen</name>
    <message>
        <source>To check a reference motor, scan and test it like any other.</source>
        <translation>Einen Referenzmotor wie jeden anderen scannen und prüfen.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Lift the stop…</source>
        <translation>Stopp aufheben…</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriennr.</translation>
    </message>
    <message>
        <source>Known as</source>
        <translation>Bekannt als</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>Ausmustern…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Stops: after {count} failures in a row</source>
        <translation>Stopps: nach {count} NIO in Folge</translation>
    </message>
    <message>
        <source>Reference motors: due every {hours:g} hours</source>
        <translation>Referenzmotoren: alle {hours:g} Stunden fällig</translation>
    </message>
    <message>
        <source>Stops: the recipe sets none for a run of failures</source>
        <translation>Stopps: im Rezept keiner für NIO-Serien</translation>
    </message>
    <message>
        <source>Reference motors: the recipe sets no schedule</source>
        <translation>Referenzmotoren: im Rezept kein Intervall</translation>
    </message>
    <message>
        <source>Lifted</source>
        <translation>Aufgehoben</translation>
    </message>
    <message>
        <source>IN FORCE</source>
        <translation>AKTIV</translation>
    </message>
    <message>
        <source>DUE</source>
        <translation>FÄLLIG</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Passed between the last good reference check and a failed one: {count}</source>
        <translation>IO zwischen der letzten guten und einer fehlgeschlagenen Referenzprüfung: {count}</translation>
    </message>
    <message>
        <source>Wrote {file}.</source>
        <translation>{file} geschrieben.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Production may go on. After a failed check, the references are due first.</source>
        <translation>Die Produktion darf weiterlaufen. Nach einer fehlgeschlagenen Referenzprüfung sind zuerst die Referenzmotoren fällig.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>From now on {serial} only checks the station, and is never passed on.</source>
        <translation>Ab jetzt dient {serial} nur zur Überwachung des Prüfstands und wird nie weitergegeben.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>{serial} will no longer check the station.</source>
        <translation>{serial} dient nicht mehr zur Überwachung des Prüfstands.</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Ausmustern</translation>
    </message>
</context>
<context>
    <name>CollectStep</name>
    <message>
        <source>Good motors alone are enough to begin with. Add bad ones as you find them.</source>
        <translation>Für den Anfang genügen gute Motoren. Schlechte ergänzen, sobald sie anfallen.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Motoren</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Add a simulated lot, to practise</source>
        <translation>Simuliertes Los zum Üben hinzufügen</translation>
    </message>
    <message>
        <source>Record a motor at the station</source>
        <translation>Motor am Prüfstand aufzeichnen</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Dateien importieren</translation>
    </message>
    <message>
        <source>Take tests from production</source>
        <translation>Prüfungen aus der Produktion holen</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>Motor type</source>
        <translation>Motortyp</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Understand</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Try it first</source>
        <translation>Erproben</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit-Trail</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
</context>
<context>
    <name>DriftScreen</name>
    <message>
        <source>The latest good motors, against the first {count} that this model passed.</source>
        <translation>Die letzten guten Motoren gegen die ersten {count}, die dieses Modell IO bewertet hat.</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Motors, oldest first</source>
        <translation>Motoren, älteste zuerst</translation>
    </message>
    <message>
        <source>Dots: each motor. Line: their running mean. Dashed: where it raises the alarm.</source>
        <translation>Punkte: je ein Motor. Linie: gleitender Mittelwert. Gestrichelt: Alarmgrenze.</translation>
    </message>
    <message>
        <source>DRIFTED</source>
        <translation>DRIFT</translation>
    </message>
    <message>
        <source>Not watched</source>
        <translation>Nicht überwacht</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Stabil</translation>
    </message>
</context>
<context>
    <name>Gatekeeper</name>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
</context>
<context>
    <name>GaugeReport</name>
    <message>
        <source>Measurement</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>R&amp;R</source>
        <translation>R&amp;R</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Repeatability</source>
        <translation>Wiederholbarkeit</translation>
    </message>
    <message>
        <source>Reproducibility</source>
        <translation>Vergleichbarkeit</translation>
    </message>
    <message>
        <source>R&amp;R of tolerance</source>
        <translation>R&amp;R zur Toleranz</translation>
    </message>
    <message>
        <source>Distinct categories</source>
        <translation>Kategorien (ndc)</translation>
    </message>
    <message>
        <source>Sum of squares</source>
        <translation>Quadratsumme</translation>
    </message>
    <message>
        <source>Mean square</source>
        <translation>Mittl. Quadrat</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>DF</source>
        <translation>FG</translation>
    </message>
    <message>
        <source>Acceptable</source>
        <translation>Fähig</translation>
    </message>
    <message>
        <source>Marginal</source>
        <translation>Bedingt fähig</translation>
    </message>
    <message>
        <source>Unacceptable</source>
        <translation>Nicht fähig</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Motoren</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Prüfer</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>Wechselwirkung</translation>
    </message>
    <message>
        <source>Shares are of the total standard deviation. R&amp;R under 10 % is acceptable, and up to 30 % marginal. The share of tolerance needs both fixed limits in the recipe.</source>
        <translation>Die Anteile beziehen sich auf die Gesamtstandardabweichung. R&amp;R unter 10 % ist fähig, bis 30 % bedingt fähig. Der Toleranzanteil braucht beide festen Grenzen im Rezept.</translation>
    </message>
    <message>
        <source>The interaction is weak, and counts as repeatability.</source>
        <translation>Die Wechselwirkung ist schwach und zählt zur Wiederholbarkeit.</translation>
    </message>
</context>
<context>
    <name>GaugeScreen</name>
    <message>
        <source>How much of a measurement&apos;s spread comes from the station and its operators. These runs stay out of yield and training.</source>
        <translation>Wie viel der Streuung einer Messgröße von Prüfstand und Prüfern stammt. Diese Läufe zählen weder für Ausbeute noch Training.</translation>
    </message>
    <message>
        <source>Plan a new study</source>
        <translation>Neue Studie planen</translation>
    </message>
    <message>
        <source>Begin the study</source>
        <translation>Studie beginnen</translation>
    </message>
    <message>
        <source>Serials, one on a line. Take ten motors that span the usual spread.</source>
        <translation>Seriennummern, eine je Zeile. Zehn Motoren wählen, die die übliche Streuung abdecken.</translation>
    </message>
    <message>
        <source>Operators, one on a line. Three are usual.</source>
        <translation>Prüfer, einer je Zeile. Üblich sind drei.</translation>
    </message>
    <message>
        <source>Trials of each motor by each operator</source>
        <translation>Durchgänge je Motor und Prüfer</translation>
    </message>
    <message>
        <source>START  (F5)</source>
        <translation>START  (F5)</translation>
    </message>
    <message>
        <source>Stop  (Esc)</source>
        <translation>Stopp  (Esc)</translation>
    </message>
    <message>
        <source>Take the motor out and seat it afresh for each run, and keep hands clear.</source>
        <translation>Den Motor für jeden Lauf entnehmen und neu einlegen. Hände fernhalten.</translation>
    </message>
    <message>
        <source>Run {run} of {runs}, in trial {trial}</source>
        <translation>Lauf {run} von {runs}, Durchgang {trial}</translation>
    </message>
    <message>
        <source>{operator}: put {part} into nest 1, and press Start.</source>
        <translation>{operator}: {part} in Nest 1 einlegen und Start drücken.</translation>
    </message>
    <message>
        <source>The motor is powered. Keep your hands clear.</source>
        <translation>Motor steht unter Spannung. Nicht hineingreifen!</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>as in the file</source>
        <translation>wie in der Datei</translation>
    </message>
    <message>
        <source>Choose recordings, a label sheet, or a folder with a subfolder for each label.</source>
        <translation>Aufzeichnungen, eine Labeltabelle oder einen Ordner mit einem Unterordner je Label wählen.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>Rate (Hz)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Label for files with none</source>
        <translation>Label, falls keines vorliegt</translation>
    </message>
    <message>
        <source>Import recordings</source>
        <translation>Aufzeichnungen importieren</translation>
    </message>
    <message>
        <source>Files: {count}. With a label: {labelled}. With a motor id: {named}.</source>
        <translation>Dateien: {count}. Mit Label: {labelled}. Mit Motor-ID: {named}.</translation>
    </message>
    <message>
        <source>The first: {seconds:.3g} s at {rate:g} Hz, peak {peak:.3g} {unit}.</source>
        <translation>Die erste: {seconds:.3g} s mit {rate:g} Hz, Spitze {peak:.3g} {unit}.</translation>
    </message>
    <message>
        <source>Imported {new} recordings; {known} were there already.</source>
        <translation>{new} Aufzeichnungen importiert; {known} waren schon vorhanden.</translation>
    </message>
</context>
<context>
    <name>LabelStep</name>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Only your labels train a model; the station&apos;s verdicts never do.</source>
        <translation>Nur Ihre Labels trainieren ein Modell, nie die Ergebnisse des Prüfstands.</translation>
    </message>
    <message>
        <source>All recordings</source>
        <translation>Alle Aufzeichnungen</translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation>Zu sichten</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Mit Label</translation>
    </message>
    <message>
        <source>From production</source>
        <translation>Aus der Produktion</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Find a serial, lot, label or fault</source>
        <translation>Seriennr., Los, Label oder Fehler suchen</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriennr.</translation>
    </message>
    <message>
        <source>Station said</source>
        <translation>Prüfergebnis</translation>
    </message>
    <message>
        <source>Label selected</source>
        <translation>Auswahl labeln</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Select rows to lay them over each other. Shift, Ctrl and Ctrl+A select many.</source>
        <translation>Zeilen auswählen, um sie zu überlagern. Mehrere mit Shift, Ctrl und Ctrl+A.</translation>
    </message>
    <message>
        <source>There is nothing here. Collect recordings first, or choose another list.</source>
        <translation>Hier ist nichts. Zuerst Aufzeichnungen sammeln oder eine andere Liste wählen.</translation>
    </message>
    <message>
        <source>(excluded)</source>
        <translation>(ausgeschlossen)</translation>
    </message>
    <message>
        <source>Recordings changed: {count}.</source>
        <translation>Geänderte Aufzeichnungen: {count}.</translation>
    </message>
</context>
<context>
    <name>MotorTypeStep</name>
    <message>
        <source>Each type has its own recipe and model. The defaults suit a small 12 V motor.</source>
        <translation>Jeder Typ hat sein eigenes Rezept und Modell. Die Vorgaben passen zu einem kleinen 12-V-Motor.</translation>
    </message>
    <message>
        <source>Name of a new type</source>
        <translation>Name des neuen Typs</translation>
    </message>
    <message>
        <source>Add as a copy of this one</source>
        <translation>Als Kopie anlegen</translation>
    </message>
    <message>
        <source>Save as a new version</source>
        <translation>Als neue Version speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Unsaved changes: {count}</source>
        <translation>Ungespeicherte Änderungen: {count}</translation>
    </message>
    <message>
        <source>Saved. It counts from the next test.</source>
        <translation>Gespeichert. Gilt ab der nächsten Prüfung.</translation>
    </message>
</context>
<context>
    <name>OperatorPage</name>
    <message>
        <source>Nest {number}</source>
        <translation>Nest {number}</translation>
    </message>
    <message>
        <source>Lot (F6)</source>
        <translation>Los (F6)</translation>
    </message>
    <message>
        <source>Operator (F7)</source>
        <translation>Bediener (F7)</translation>
    </message>
    <message>
        <source>START  (F5)</source>
        <translation>START  (F5)</translation>
    </message>
    <message>
        <source>Stop  (Esc)</source>
        <translation>Stopp  (Esc)</translation>
    </message>
    <message>
        <source>Scan or type the serial</source>
        <translation>Seriennr. scannen</translation>
    </message>
    <message>
        <source>Motor type (F2)</source>
        <translation>Motortyp (F2)</translation>
    </message>
    <message>
        <source>Load a motor, scan it and press Start.</source>
        <translation>Motor einlegen, scannen und Start drücken.</translation>
    </message>
    <message>
        <source>Not in this test.</source>
        <translation>Nicht in dieser Prüfung.</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Menu (F1)</source>
        <translation>Menü (F1)</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Signaltöne</translation>
    </message>
    <message>
        <source>Save a support bundle</source>
        <translation>Supportpaket speichern</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Saved as {file}. It holds no passwords.</source>
        <translation>Gespeichert als {file}. Es enthält keine Passwörter.</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Time (s). Green: good motors</source>
        <translation>Zeit (s). Grün: gute Motoren</translation>
    </message>
    <message>
        <source>Spectrum while running (Hz, dB)</source>
        <translation>Spektrum im Lauf (Hz, dB)</translation>
    </message>
</context>
<context>
    <name>PlantLinks</name>
    <message>
        <source>PLC linked</source>
        <translation>SPS verbunden</translation>
    </message>
    <message>
        <source>PLC silent</source>
        <translation>SPS antwortet nicht</translation>
    </message>
    <message>
        <source>Plant: connecting</source>
        <translation>Werk: verbindet</translation>
    </message>
    <message>
        <source>Plant offline, {count} waiting</source>
        <translation>Werk offline, {count} warten</translation>
    </message>
    <message>
        <source>Plant: holds not checked</source>
        <translation>Werk: Sperren nicht geprüft</translation>
    </message>
    <message>
        <source>Plant: sending {count}</source>
        <translation>Werk: sendet {count}</translation>
    </message>
    <message>
        <source>Plant online</source>
        <translation>Werk online</translation>
    </message>
</context>
<context>
    <name>QualityPage</name>
    <message>
        <source>This station</source>
        <translation>Dieser Prüfstand</translation>
    </message>
    <message>
        <source>Yield and faults</source>
        <translation>Ausbeute, Fehler</translation>
    </message>
    <message>
        <source>Capability</source>
        <translation>Prozessfähigkeit</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Station checks</source>
        <translation>Überwachung</translation>
    </message>
    <message>
        <source>Gauge study</source>
        <translation>MSA-Studie</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
</context>
<context>
    <name>ReasonDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>RecipeForm</name>
    <message>
        <source>They hold beside the learned limits. Leave one empty for none.</source>
        <translation>Sie gelten neben den gelernten Grenzen. Leer heißt: keine Grenze.</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message>
        <source>Serial number</source>
        <translation>Seriennummer</translation>
    </message>
    <message>
        <source>Nest {number}</source>
        <translation>Nest {number}</translation>
    </message>
    <message>
        <source>Stop  (Esc)</source>
        <translation>Stopp  (Esc)</translation>
    </message>
    <message>
        <source>The motor is powered. Keep your hands clear.</source>
        <translation>Motor steht unter Spannung. Nicht hineingreifen!</translation>
    </message>
</context>
<context>
    <name>ReleaseStep</name>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>A released model judges from the next test on. Error rates are upper bounds.</source>
        <translation>Ein freigegebenes Modell bewertet ab der nächsten Prüfung. Fehlerraten sind Obergrenzen.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Tauglich</translation>
    </message>
    <message>
        <source>Good rejected</source>
        <translation>Pseudofehler</translation>
    </message>
    <message>
        <source>Bad passed</source>
        <translation>Schlupf</translation>
    </message>
    <message>
        <source>Test (s)</source>
        <translation>Prüfung (s)</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Name that operators see</source>
        <translation>Name, den Bediener sehen</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>In Datei speichern…</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>Aus Datei laden…</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>Modell hinzufügen</translation>
    </message>
    <message>
        <source>Run known motor</source>
        <translation>Bekannten Motor prüfen</translation>
    </message>
    <message>
        <source>Accept the rig</source>
        <translation>Aufbau abnehmen</translation>
    </message>
    <message>
        <source>The live model is new to this rig. Run a known good and a known bad motor on each nest.</source>
        <translation>Das aktive Modell ist auf diesem Aufbau neu. In jedem Nest einen bekannt guten und einen bekannt schlechten Motor prüfen.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Gespeichert als {file}.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>, simulated</source>
        <translation>, simuliert</translation>
    </message>
    <message>
        <source>{name} is live, as provisional.</source>
        <translation>{name} ist vorläufig aktiv.</translation>
    </message>
    <message>
        <source>{name} is live.</source>
        <translation>{name} ist aktiv.</translation>
    </message>
    <message>
        <source>No released model is live now.</source>
        <translation>Jetzt ist kein freigegebenes Modell aktiv.</translation>
    </message>
    <message>
        <source>The model that was live before takes over from the next test. If there was none, real motors are then only recorded, and not judged.</source>
        <translation>Ab der nächsten Prüfung gilt wieder das zuvor aktive Modell. Gab es keines, werden echte Motoren nur noch erfasst und nicht bewertet.</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>The rig is accepted.</source>
        <translation>Der Aufbau ist abgenommen.</translation>
    </message>
</context>
<context>
    <name>ResultsTable</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriennr.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nest</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>HELD ({verdict})</source>
        <translation>GESPERRT ({verdict})</translation>
    </message>
</context>
<context>
    <name>RigPage</name>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>&amp;Check again</source>
        <translation>&amp;Erneut prüfen</translation>
    </message>
    <message>
        <source>&amp;Power each nest for 0.3 s</source>
        <translation>&amp;Jedes Nest 0.3 s einschalten</translation>
    </message>
    <message>
        <source>&amp;Unlock repaired nests</source>
        <translation>&amp;Reparierte Nester entsperren</translation>
    </message>
    <message>
        <source>Stop  (Esc)</source>
        <translation>Stopp  (Esc)</translation>
    </message>
    <message>
        <source>Powering a nest clicks its relay and, with a motor in it, measures polarity and relay delay. The motor will turn.</source>
        <translation>Beim Einschalten eines Nests schaltet sein Relais; mit eingelegtem Motor werden Polarität und Relaisverzögerung gemessen. Achtung: Der Motor läuft an!</translation>
    </message>
    <message>
        <source>Rig check</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
</context>
<context>
    <name>SearchForm</name>
    <message>
        <source>Scan or type a serial</source>
        <translation>Seriennr. scannen/eingeben</translation>
    </message>
    <message>
        <source>Any lot</source>
        <translation>Alle Lose</translation>
    </message>
    <message>
        <source>From, as 2026-03-31 14:00</source>
        <translation>Von, z. B. 2026-03-31 14:00</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Held motors only</source>
        <translation>Nur gesperrte</translation>
    </message>
    <message>
        <source>Any verdict</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Any fault</source>
        <translation>Alle Fehler</translation>
    </message>
    <message>
        <source>No current</source>
        <translation>Kein Strom</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
</context>
<context>
    <name>SearchScreen</name>
    <message>
        <source>Every test on this station, of every motor type, newest first.</source>
        <translation>Alle Prüfungen dieses Prüfstands, alle Motortypen, neueste zuerst.</translation>
    </message>
    <message>
        <source>Clear the motor…</source>
        <translation>Motor entsperren…</translation>
    </message>
    <message>
        <source>Motor certificate…</source>
        <translation>Motorzertifikat…</translation>
    </message>
    <message>
        <source>Lot certificate…</source>
        <translation>Loszertifikat…</translation>
    </message>
    <message>
        <source>Tests: {count}</source>
        <translation>Prüfungen: {count}</translation>
    </message>
    <message>
        <source>The newest {count}; an export has them all</source>
        <translation>Die neuesten {count}; ein Export enthält alle</translation>
    </message>
    <message>
        <source>Cleared by {name} at {time}: {why}</source>
        <translation>Entsperrt von {name} am {time}: {why}</translation>
    </message>
    <message>
        <source>Operator: {name}</source>
        <translation>Bediener: {name}</translation>
    </message>
    <message>
        <source>No waveform is stored.</source>
        <translation>Keine Kurve gespeichert.</translation>
    </message>
    <message>
        <source>This ends any hold on {serial} and allows it its attempts again. If its last verdict was PASS, it may then be shipped.</source>
        <translation>Dies hebt eine etwaige Sperre von {serial} auf und gibt seine Versuche wieder frei. War sein letztes Ergebnis IO, darf er danach ausgeliefert werden.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Save the certificate</source>
        <translation>Zertifikat speichern</translation>
    </message>
    <message>
        <source>Wrote {file}. Print it from the browser.</source>
        <translation>{file} geschrieben. Im Browser drucken.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export the tests found</source>
        <translation>Gefundene Prüfungen exportieren</translation>
    </message>
    <message>
        <source>Table as {format}…</source>
        <translation>Tabelle als {format}…</translation>
    </message>
    <message>
        <source>Recordings as {format}…</source>
        <translation>Aufzeichnungen als {format}…</translation>
    </message>
    <message>
        <source>Wrote {tests} tests to {file}.</source>
        <translation>{tests} Prüfungen in {file} geschrieben.</translation>
    </message>
    <message>
        <source>Left out {left_out}: cut short, or with no waveform.</source>
        <translation>{left_out} ausgelassen: abgebrochen oder ohne Kurve.</translation>
    </message>
</context>
<context>
    <name>Selection</name>
    <message>
        <source>Any station</source>
        <translation>Alle Prüfstände</translation>
    </message>
    <message>
        <source>Any lot</source>
        <translation>Alle Lose</translation>
    </message>
    <message>
        <source>This shift</source>
        <translation>Diese Schicht</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>Letzte 24 Stunden</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
</context>
<context>
    <name>SerialField</name>
    <message>
        <source>Too early: scan again</source>
        <translation>Zu früh: neu scannen</translation>
    </message>
</context>
<context>
    <name>SettingsStep</name>
    <message>
        <source>The rig, as in station.toml. Rig check lists the ports and devices that it can find.</source>
        <translation>Der Aufbau, wie in station.toml. Die Diagnose listet die gefundenen Ports und Geräte.</translation>
    </message>
    <message>
        <source>Check and save</source>
        <translation>Prüfen und speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Saved. Close the station and open it again to use them.</source>
        <translation>Gespeichert. Zum Übernehmen den Prüfstand schließen und neu öffnen.</translation>
    </message>
</context>
<context>
    <name>SignInForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Notfallcode</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Passwort wiederholen</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Engineers and administrators only. Testing needs no account.</source>
        <translation>Nur für Ingenieure und Administratoren. Zum Prüfen ist kein Konto nötig.</translation>
    </message>
    <message>
        <source>Create the first administrator</source>
        <translation>Ersten Administrator anlegen</translation>
    </message>
    <message>
        <source>There is no default password. Choose one of at least 8 characters.</source>
        <translation>Es gibt kein Standardpasswort. Eines mit mindestens 8 Zeichen wählen.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Choose a new password</source>
        <translation>Neues Passwort wählen</translation>
    </message>
    <message>
        <source>The first administrator was given a recovery code. For any other account, ask an administrator.</source>
        <translation>Der erste Administrator hat einen Notfallcode erhalten. Für andere Konten einen Administrator fragen.</translation>
    </message>
    <message>
        <source>Set password</source>
        <translation>Passwort setzen</translation>
    </message>
    <message>
        <source>Keep this recovery code</source>
        <translation>Notfallcode aufbewahren</translation>
    </message>
    <message>
        <source>It is your way back in after a lost password, and is shown only now.</source>
        <translation>Er ist Ihr Zugang bei verlorenem Passwort und wird nur jetzt angezeigt.</translation>
    </message>
    <message>
        <source>I have written it down</source>
        <translation>Ich habe ihn notiert</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Lost password</source>
        <translation>Passwort vergessen</translation>
    </message>
</context>
<context>
    <name>SimulationStrip</name>
    <message>
        <source>Any, by chance</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>The current is simulated. No real motor is judged.</source>
        <translation>Der Strom ist simuliert. Kein echter Motor wird bewertet.</translation>
    </message>
    <message>
        <source>The current is simulated, but the relays really switch.</source>
        <translation>Der Strom ist simuliert, aber die Relais schalten wirklich!</translation>
    </message>
    <message>
        <source>SIMULATION</source>
        <translation>SIMULATION</translation>
    </message>
    <message>
        <source>Next motor (F3)</source>
        <translation>Nächster Motor (F3)</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>There is more: point here to read it all.</source>
        <translation>Es gibt mehr: mit der Maus hierher zeigen.</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Sonderfreigabe</translation>
    </message>
</context>
<context>
    <name>StepMenu</name>
    <message>
        <source>Motor type</source>
        <translation>Motortyp</translation>
    </message>
</context>
<context>
    <name>StorageScreen</name>
    <message>
        <source>The records are in {folder}.</source>
        <translation>Die Prüfdaten liegen in {folder}.</translation>
    </message>
    <message>
        <source>Days left, at the last week&apos;s pace</source>
        <translation>Resttage beim Tempo der Vorwoche</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Reserve: no test starts below it</source>
        <translation>Reserve: darunter keine Prüfung</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Prüfdaten</translation>
    </message>
    <message>
        <source>Off. Every waveform is kept for good.</source>
        <translation>Aus. Jede Kurve bleibt dauerhaft erhalten.</translation>
    </message>
    <message>
        <source>The waveforms of plain passes go after {days} days. Their records stay, and so does every waveform that is failed, labelled or yet to reach the plant.</source>
        <translation>Kurven einfacher IO-Prüfungen werden nach {days} Tagen gelöscht. Ihre Prüfdaten bleiben, ebenso jede Kurve, die NIO, gelabelt oder noch nicht ans Werk übertragen ist.</translation>
    </message>
    <message>
        <source>One file with the records, accounts, models, recipes and settings. Testing goes on meanwhile. To restore it, close the station and run: motor-station restore FILE</source>
        <translation>Eine Datei mit Prüfdaten, Konten, Modellen, Rezepten und Einstellungen. Das Prüfen läuft dabei weiter. Zum Wiederherstellen den Prüfstand schließen und ausführen: motor-station restore FILE</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>Löschfrist</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>Wrote {file}.</source>
        <translation>{file} geschrieben.</translation>
    </message>
    <message>
        <source>Save the backup</source>
        <translation>Sicherung speichern</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriennr.</translation>
    </message>
    <message>
        <source>Nest: serial</source>
        <translation>Nest: Seriennr.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>IO</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>NIO</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Unbewertet</translation>
    </message>
    <message>
        <source>First pass</source>
        <translation>FPY</translation>
    </message>
    <message>
        <source>This shift, since {time}</source>
        <translation>Diese Schicht, seit {time}</translation>
    </message>
    <message>
        <source>HELD</source>
        <translation>GESPERRT</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>Start-up (s)</source>
        <translation>Anlauf (s)</translation>
    </message>
    <message>
        <source>Running (s). Green: good motors</source>
        <translation>Lauf (s). Grün: gute Motoren</translation>
    </message>
    <message>
        <source>Current (A)</source>
        <translation>Strom (A)</translation>
    </message>
</context>
<context>
    <name>TrainStep</name>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>This makes a candidate from the labelled recordings. Testing goes on meanwhile.</source>
        <translation>Erzeugt aus den gelabelten Aufzeichnungen einen Kandidaten. Das Prüfen läuft dabei weiter.</translation>
    </message>
    <message>
        <source>Guarded: also fails faults that it was not taught</source>
        <translation>Abgesichert: erkennt auch nicht angelernte Fehler</translation>
    </message>
    <message>
        <source>The paper&apos;s: the classifier alone, for comparison</source>
        <translation>Nach der Publikation: nur Klassifikator, zum Vergleich</translation>
    </message>
    <message>
        <source>Each recording with no motor id is of a different motor</source>
        <translation>Jede Aufzeichnung ohne Motor-ID stammt von einem anderen Motor</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Test length (s)</source>
        <translation>Prüfdauer (s)</translation>
    </message>
    <message>
        <source>Labelled motors: {good} good, {bad} bad.</source>
        <translation>Gelabelte Motoren: {good} gute, {bad} schlechte.</translation>
    </message>
    <message>
        <source>Candidate {number} is fit for release.</source>
        <translation>Kandidat {number} ist freigabetauglich.</translation>
    </message>
    <message>
        <source>Candidate {number} is not fit for release.</source>
        <translation>Kandidat {number} ist nicht freigabetauglich.</translation>
    </message>
</context>
<context>
    <name>TryStep</name>
    <message>
        <source>Replay stored tests, or let a candidate judge new ones in shadow. No verdict changes.</source>
        <translation>Gespeicherte Prüfungen neu bewerten oder einen Kandidaten im Schattenbetrieb mitlaufen lassen. Kein Ergebnis ändert sich.</translation>
    </message>
    <message>
        <source>With the unsaved limits under Motor type</source>
        <translation>Mit ungespeicherten Grenzen aus Motortyp</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Neu bewerten</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriennr.</translation>
    </message>
    <message>
        <source>Your label</source>
        <translation>Ihr Label</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>War</translation>
    </message>
    <message>
        <source>Would be</source>
        <translation>Wäre</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Latest tests</source>
        <translation>Letzte Prüfungen</translation>
    </message>
    <message>
        <source>End the shadowing</source>
        <translation>Schattenbetrieb aus</translation>
    </message>
    <message>
        <source>Run in shadow</source>
        <translation>Schattenbetrieb</translation>
    </message>
    <message>
        <source>Press Replay to list the verdicts that would change.</source>
        <translation>„Neu bewerten“ listet die Ergebnisse, die sich ändern würden.</translation>
    </message>
    <message>
        <source>In shadow, it has disagreed on {changed} of {count} tests.</source>
        <translation>Im Schattenbetrieb wich er bei {changed} von {count} Prüfungen ab.</translation>
    </message>
    <message>
        <source>{changed} of {count} verdicts would change.</source>
        <translation>{changed} von {count} Ergebnissen würden sich ändern.</translation>
    </message>
</context>
<context>
    <name>UnderstandStep</name>
    <message>
        <source>How the model did on motors that it was not trained on, and what it looks at.</source>
        <translation>Wie das Modell bei nicht trainierten Motoren abschnitt und worauf es achtet.</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selektor</translation>
    </message>
    <message>
        <source>Good rejected</source>
        <translation>Pseudofehler</translation>
    </message>
    <message>
        <source>Bad passed</source>
        <translation>Schlupf</translation>
    </message>
    <message>
        <source>Named rightly</source>
        <translation>Richtig benannt</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Compare selectors</source>
        <translation>Selektoren vergleichen</translation>
    </message>
    <message>
        <source>GVFS study</source>
        <translation>GVFS-Studie</translation>
    </message>
    <message>
        <source>MIC study</source>
        <translation>MIC-Studie</translation>
    </message>
    <message>
        <source>Open to print</source>
        <translation>Druckansicht</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Train a model first; its report then appears here.</source>
        <translation>Zuerst ein Modell trainieren; sein Bericht erscheint dann hier.</translation>
    </message>
    <message>
        <source>Drawing the report…</source>
        <translation>Bericht wird erstellt…</translation>
    </message>
    <message>
        <source>Selectors</source>
        <translation>Selektoren</translation>
    </message>
    <message>
        <source>To use one, choose it under Motor type, Training, and train again.</source>
        <translation>Zum Verwenden unter Motortyp, Training auswählen und neu trainieren.</translation>
    </message>
</context>
<context>
    <name>UsersStep</name>
    <message>
        <source>Engineers change recipes, labels and models. Administrators also override, and keep users and settings. To end an account, set its role to Closed.</source>
        <translation>Ingenieure ändern Rezepte, Labels und Modelle. Administratoren erteilen auch Sonderfreigaben und verwalten Benutzer und Einstellungen. Die Rolle „Deaktiviert“ beendet ein Konto.</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>Ingenieur</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>Administrator</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Neues Passwort</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Passwort wiederholen</translation>
    </message>
    <message>
        <source>Add user</source>
        <translation>Benutzer anlegen</translation>
    </message>
    <message>
        <source>Set password</source>
        <translation>Passwort setzen</translation>
    </message>
    <message>
        <source>Set role</source>
        <translation>Rolle setzen</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Erledigt.</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>READY</source>
        <translation>BEREIT</translation>
    </message>
    <message>
        <source>The motor is powered. Keep your hands clear.</source>
        <translation>Motor steht unter Spannung. Nicht hineingreifen!</translation>
    </message>
    <message>
        <source>TESTING</source>
        <translation>PRÜFUNG LÄUFT</translation>
    </message>
    <message>
        <source>NOT STARTED</source>
        <translation>KEIN START</translation>
    </message>
    <message>
        <source>As expected. Put the reference motor back in its place.</source>
        <translation>Wie erwartet. Referenzmotor an seinen Platz zurücklegen.</translation>
    </message>
    <message>
        <source>The reference motor was misjudged. Call an engineer.</source>
        <translation>Der Referenzmotor wurde falsch bewertet. Ingenieur rufen.</translation>
    </message>
    <message>
        <source>This attempt found no fault, but an earlier one did.</source>
        <translation>Dieser Versuch fand keinen Fehler, ein früherer aber schon.</translation>
    </message>
    <message>
        <source>Put the motor aside. Only an engineer can clear it.</source>
        <translation>Motor beiseitelegen. Nur ein Ingenieur kann ihn entsperren.</translation>
    </message>
    <message>
        <source>HELD</source>
        <translation>GESPERRT</translation>
    </message>
    <message>
        <source>{fault}. Put the motor in the reject bin.</source>
        <translation>{fault}. Motor in den NIO-Behälter legen.</translation>
    </message>
    <message>
        <source>Send the motor on, and load the next.</source>
        <translation>Motor weitergeben und den nächsten einlegen.</translation>
    </message>
    <message>
        <source>This test does not clear the motor.</source>
        <translation>Diese Prüfung gibt den Motor nicht frei.</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>held</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>attempt {number}</source>
        <translation>Versuch {number}</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Whole plant</source>
        <translation>Ganzes Werk</translation>
    </message>
    <message>
        <source>Motor Station: SIMULATION</source>
        <translation>Motor Station: SIMULATION</translation>
    </message>
    <message>
        <source>Motor Station</source>
        <translation>Motor Station</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Rig check</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>Admin</translation>
    </message>
    <message>
        <source>No model: tests are only recorded</source>
        <translation>Kein Modell: Prüfungen werden nur erfasst</translation>
    </message>
    <message>
        <source>Demonstration model, trained on simulated motors</source>
        <translation>Demomodell, mit simulierten Motoren trainiert</translation>
    </message>
    <message>
        <source>Model: {name} (provisional)</source>
        <translation>Modell: {name} (vorläufig)</translation>
    </message>
    <message>
        <source>Model: {name}</source>
        <translation>Modell: {name}</translation>
    </message>
    <message>
        <source>The language changes when the job ends</source>
        <translation>Die Sprache wechselt nach dem Vorgang</translation>
    </message>
</context>
<context>
    <name>YieldScreen</name>
    <message>
        <source>Each motor counts once, by its first verdict. Retests do not count.</source>
        <translation>Jeder Motor zählt einmal, mit seinem ersten Ergebnis. Nachprüfungen zählen nicht.</translation>
    </message>
    <message>
        <source>First-pass yield</source>
        <translation>Erstausbeute (FPY)</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Motoren</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Ausschuss</translation>
    </message>
    <message>
        <source>By shift</source>
        <translation>Nach Schicht</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>Nach Los</translation>
    </message>
    <message>
        <source>By nest</source>
        <translation>Nach Nest</translation>
    </message>
    <message>
        <source>By station</source>
        <translation>Nach Prüfstand</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Ausbeute</translation>
    </message>
    <message>
        <source>Share of the rejects (%). Line: running total</source>
        <translation>Anteil am Ausschuss (%). Linie: kumuliert</translation>
    </message>
    <message>
        <source>Nest {number}</source>
        <translation>Nest {number}</translation>
    </message>
    <message>
        <source>No lot</source>
        <translation>Ohne Los</translation>
    </message>
    <message>
        <source>Commonest faults</source>
        <translation>Häufigste Fehler</translation>
    </message>
    <message>
        <source>No rejects</source>
        <translation>Kein Ausschuss</translation>
    </message>
    <message>
        <source>No current</source>
        <translation>Kein Strom</translation>
    </message>
</context>
<context>
    <name>application</name>
    <message>
        <source>Motor Station cannot start</source>
        <translation>Motor Station kann nicht starten</translation>
    </message>
</context>
<context>
    <name>catalogue</name>
    <message>
        <source>The model {model} has not been accepted on this rig ({rig}).</source>
        <translation>Das Modell {model} ist auf diesem Aufbau ({rig}) nicht abgenommen.</translation>
    </message>
    <message>
        <source>An engineer must run known motors on each nest as references, then accept the rig.</source>
        <translation>Ein Ingenieur muss in jedem Nest bekannte Motoren als Referenz prüfen und dann den Aufbau abnehmen.</translation>
    </message>
    <message>
        <source>Nest {nest} has not judged a known good motor on this rig.</source>
        <translation>Nest {nest} hat auf diesem Aufbau noch keinen bekannt guten Motor bewertet.</translation>
    </message>
    <message>
        <source>Run one as a reference.</source>
        <translation>Einen als Referenz prüfen.</translation>
    </message>
    <message>
        <source>Nest {nest} has not judged a known bad motor on this rig.</source>
        <translation>Nest {nest} hat auf diesem Aufbau noch keinen bekannt schlechten Motor bewertet.</translation>
    </message>
    <message>
        <source>Nest {nest} misjudged the reference motor {serial}.</source>
        <translation>Nest {nest} hat den Referenzmotor {serial} falsch bewertet.</translation>
    </message>
    <message>
        <source>Mend the rig and run that motor again, or train a model on this rig.</source>
        <translation>Aufbau instand setzen und den Motor erneut prüfen, oder ein Modell auf diesem Aufbau trainieren.</translation>
    </message>
    <message>
        <source>The model {model} is accepted on this rig.</source>
        <translation>Das Modell {model} ist auf diesem Aufbau abgenommen.</translation>
    </message>
    <message>
        <source>Serial port {port}: {description}</source>
        <translation>Serieller Port {port}: {description}</translation>
    </message>
    <message>
        <source>No serial ports were found.</source>
        <translation>Keine seriellen Ports gefunden.</translation>
    </message>
    <message>
        <source>NI device {device}: {product}</source>
        <translation>NI-Gerät {device}: {product}</translation>
    </message>
    <message>
        <source>No NI devices were found.</source>
        <translation>Keine NI-Geräte gefunden.</translation>
    </message>
    <message>
        <source>The settings in {folder} are valid.</source>
        <translation>Die Einstellungen in {folder} sind gültig.</translation>
    </message>
    <message>
        <source>The recipe {recipe} is valid.</source>
        <translation>Das Rezept {recipe} ist gültig.</translation>
    </message>
    <message>
        <source>DAQ: {rig}. Relay board: {relay}.</source>
        <translation>Messkarte: {rig}. Relaiskarte: {relay}.</translation>
    </message>
    <message>
        <source>There is no released model for {recipe}, so tests are only RECORDED.</source>
        <translation>Für {recipe} ist kein Modell freigegeben, daher werden Prüfungen nur ERFASST.</translation>
    </message>
    <message>
        <source>The DAQ samples at {rate_hz:.6g} Hz; the recipe asks for {wanted_hz:.6g} Hz.</source>
        <translation>Die Messkarte tastet mit {rate_hz:.6g} Hz ab; das Rezept verlangt {wanted_hz:.6g} Hz.</translation>
    </message>
    <message>
        <source>Nest {nest}: offset {offset_ma:.1f} mA, noise {noise_ma:.1f} mA RMS.</source>
        <translation>Nest {nest}: Offset {offset_ma:.1f} mA, Rauschen {noise_ma:.1f} mA eff.</translation>
    </message>
    <message>
        <source>Nest {nest}: offset {offset_ma:.1f} mA, noise {noise_ma:.1f} mA RMS, which is too much.</source>
        <translation>Nest {nest}: Offset {offset_ma:.1f} mA, Rauschen {noise_ma:.1f} mA eff., das ist zu viel.</translation>
    </message>
    <message>
        <source>Check the terminal mode, the ground, the shielding and the relay.</source>
        <translation>Anschlussart, Masse, Schirmung und Relais prüfen.</translation>
    </message>
    <message>
        <source>The supply is at {supply_v:.2f} V.</source>
        <translation>Die Versorgung liegt bei {supply_v:.2f} V.</translation>
    </message>
    <message>
        <source>Nest {nest}: polarity is right, inrush {inrush_a:.2f} A, relay delay {delay_ms:.0f} ms.</source>
        <translation>Nest {nest}: Polarität richtig, Anlaufstrom {inrush_a:.2f} A, Relaisverzögerung {delay_ms:.0f} ms.</translation>
    </message>
    <message>
        <source>Nest {nest}: the relay was switched, and no current flowed.</source>
        <translation>Nest {nest}: Das Relais wurde geschaltet, aber es floss kein Strom.</translation>
    </message>
    <message>
        <source>Put a motor in the nest to measure polarity and relay delay.</source>
        <translation>Einen Motor einlegen, um Polarität und Relaisverzögerung zu messen.</translation>
    </message>
    <message>
        <source>Nest {nest}: {cause}</source>
        <translation>Nest {nest}: {cause}</translation>
    </message>
    <message>
        <source>The name, or the password or code, is wrong.</source>
        <translation>Name, Passwort oder Code ist falsch.</translation>
    </message>
    <message>
        <source>Try again. An administrator can set a new password for you.</source>
        <translation>Erneut versuchen. Ein Administrator kann ein neues Passwort setzen.</translation>
    </message>
    <message>
        <source>There were too many wrong tries.</source>
        <translation>Zu viele Fehlversuche.</translation>
    </message>
    <message>
        <source>Wait {seconds} s, then try again.</source>
        <translation>{seconds} s warten, dann erneut versuchen.</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>Sie sind abgemeldet.</translation>
    </message>
    <message>
        <source>Sign in again.</source>
        <translation>Erneut anmelden.</translation>
    </message>
    <message>
        <source>This station has no accounts yet.</source>
        <translation>Dieser Prüfstand hat noch keine Konten.</translation>
    </message>
    <message>
        <source>Create the first administrator in the Admin tab, or with `motor-station user add`.</source>
        <translation>Den ersten Administrator im Reiter Admin oder mit `motor-station user add` anlegen.</translation>
    </message>
    <message>
        <source>Only an administrator may do this.</source>
        <translation>Das darf nur ein Administrator.</translation>
    </message>
    <message>
        <source>Ask one to sign in.</source>
        <translation>Einen Administrator bitten, sich anzumelden.</translation>
    </message>
    <message>
        <source>That would leave the station with no administrator.</source>
        <translation>Dann hätte der Prüfstand keinen Administrator mehr.</translation>
    </message>
    <message>
        <source>Make another one first.</source>
        <translation>Zuerst einen weiteren anlegen.</translation>
    </message>
    <message>
        <source>There is an account called {name} already.</source>
        <translation>Ein Konto namens {name} gibt es schon.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>There is no account called {name}.</source>
        <translation>Es gibt kein Konto namens {name}.</translation>
    </message>
    <message>
        <source>Check the list of users.</source>
        <translation>Die Benutzerliste prüfen.</translation>
    </message>
    <message>
        <source>The password is too short.</source>
        <translation>Das Passwort ist zu kurz.</translation>
    </message>
    <message>
        <source>Use at least {length} characters.</source>
        <translation>Mindestens {length} Zeichen verwenden.</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Die Passwörter stimmen nicht überein.</translation>
    </message>
    <message>
        <source>Type them again.</source>
        <translation>Beide erneut eingeben.</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>Ein Name ist nötig.</translation>
    </message>
    <message>
        <source>Give one of up to 64 characters.</source>
        <translation>Einen mit bis zu 64 Zeichen angeben.</translation>
    </message>
    <message>
        <source>The audit log needs a reason for this change.</source>
        <translation>Der Audit-Trail braucht einen Grund für diese Änderung.</translation>
    </message>
    <message>
        <source>Say in a few words why you make it.</source>
        <translation>Den Grund in wenigen Worten angeben.</translation>
    </message>
    <message>
        <source>{name} cannot be the name of a motor type.</source>
        <translation>{name} ist als Name eines Motortyps nicht zulässig.</translation>
    </message>
    <message>
        <source>Use up to 40 letters, digits, - and _, differing from other types in more than their case.</source>
        <translation>Bis zu 40 Buchstaben, Ziffern, - und _ verwenden; der Name darf sich von anderen Typen nicht nur in der Groß-/Kleinschreibung unterscheiden.</translation>
    </message>
    <message>
        <source>A label is needed, and unknown is not one.</source>
        <translation>Ein Label ist nötig, und unknown ist keines.</translation>
    </message>
    <message>
        <source>Give healthy, or name the fault.</source>
        <translation>healthy angeben oder den Fehler benennen.</translation>
    </message>
    <message>
        <source>No recordings were chosen.</source>
        <translation>Keine Aufzeichnungen ausgewählt.</translation>
    </message>
    <message>
        <source>Choose some first.</source>
        <translation>Zuerst welche auswählen.</translation>
    </message>
    <message>
        <source>There is no change of labels to undo.</source>
        <translation>Es gibt keine Labeländerung zum Rückgängigmachen.</translation>
    </message>
    <message>
        <source>No recording of {recipe} is labelled healthy yet.</source>
        <translation>Noch keine Aufzeichnung von {recipe} hat das Label healthy.</translation>
    </message>
    <message>
        <source>Collect or import good motors, and label them.</source>
        <translation>Gute Motoren sammeln oder importieren und labeln.</translation>
    </message>
    <message>
        <source>This test&apos;s waveform is no longer stored.</source>
        <translation>Die Kurve dieser Prüfung ist nicht mehr gespeichert.</translation>
    </message>
    <message>
        <source>There is no model number {number}.</source>
        <translation>Es gibt kein Modell Nummer {number}.</translation>
    </message>
    <message>
        <source>See `motor-station model list`.</source>
        <translation>Siehe `motor-station model list`.</translation>
    </message>
    <message>
        <source>No model is released for {recipe}.</source>
        <translation>Für {recipe} ist kein Modell freigegeben.</translation>
    </message>
    <message>
        <source>Another model was released while this one was being checked.</source>
        <translation>Während dieses Modell geprüft wurde, wurde ein anderes freigegeben.</translation>
    </message>
    <message>
        <source>Look at the list of models, then try again.</source>
        <translation>Die Modellliste ansehen, dann erneut versuchen.</translation>
    </message>
    <message>
        <source>The model is not fit for release.</source>
        <translation>Das Modell ist nicht freigabetauglich.</translation>
    </message>
    <message>
        <source>The model&apos;s bound of {bound:.1%} is over the {allowed:.1%} of this station&apos;s release.{key}.</source>
        <translation>Die Obergrenze des Modells von {bound:.1%} liegt über den {allowed:.1%} aus release.{key} dieses Prüfstands.</translation>
    </message>
    <message>
        <source>It passes {count} known bad motors that fail now: {serials}.</source>
        <translation>Es bewertet {count} bekannt schlechte Motoren IO, die jetzt NIO sind: {serials}.</translation>
    </message>
    <message>
        <source>It gives ERROR for {count} known motors that are judged now: {serials}.</source>
        <translation>Es liefert STÖRUNG für {count} bekannte Motoren, die jetzt bewertet werden: {serials}.</translation>
    </message>
    <message>
        <source>It rejects {count} known good motors, against {live} now. New ones: {serials}.</source>
        <translation>Es weist {count} bekannt gute Motoren ab, bisher {live}. Neu: {serials}.</translation>
    </message>
    <message>
        <source>It loosens release.{key} from {was:.1%} to {allowed:.1%}.</source>
        <translation>Es lockert release.{key} von {was:.1%} auf {allowed:.1%}.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>An administrator may override this; the station then shows as provisional.</source>
        <translation>Ein Administrator kann eine Sonderfreigabe erteilen; der Prüfstand zeigt dann „vorläufig“.</translation>
    </message>
    <message>
        <source>The job ended unexpectedly (status {status}), and changed nothing.</source>
        <translation>Der Vorgang endete unerwartet (Status {status}) und hat nichts geändert.</translation>
    </message>
    <message>
        <source>Try again. If it recurs, the station&apos;s log has its last words.</source>
        <translation>Erneut versuchen. Bei Wiederholung stehen seine letzten Meldungen im Log des Prüfstands.</translation>
    </message>
    <message>
        <source>The job was cancelled.</source>
        <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The recipe {recipe} has only {count} versions.</source>
        <translation>Das Rezept {recipe} hat nur {count} Versionen.</translation>
    </message>
    <message>
        <source>This page is still working.</source>
        <translation>Diese Seite arbeitet noch.</translation>
    </message>
    <message>
        <source>Wait until it ends, or cancel it.</source>
        <translation>Das Ende abwarten oder abbrechen.</translation>
    </message>
    <message>
        <source>{key}: {value} could be read in two ways.</source>
        <translation>{key}: {value} ist mehrdeutig.</translation>
    </message>
    <message>
        <source>{value} is not a number.</source>
        <translation>{value} ist keine Zahl.</translation>
    </message>
    <message>
        <source>Type one, or leave the field empty.</source>
        <translation>Eine Zahl eingeben oder das Feld leer lassen.</translation>
    </message>
    <message>
        <source>This PC has no way to play sound.</source>
        <translation>Dieser PC kann keinen Ton ausgeben.</translation>
    </message>
    <message>
        <source>Connect a speaker. On Linux, install PipeWire, PulseAudio or alsa-utils.</source>
        <translation>Lautsprecher anschließen. Unter Linux PipeWire, PulseAudio oder alsa-utils installieren.</translation>
    </message>
    <message>
        <source>There is no file or folder {file}.</source>
        <translation>Datei oder Ordner {file} existiert nicht.</translation>
    </message>
    <message>
        <source>Check its name and place.</source>
        <translation>Namen und Speicherort prüfen.</translation>
    </message>
    <message>
        <source>{file} is not a file.</source>
        <translation>{file} ist keine Datei.</translation>
    </message>
    <message>
        <source>Give one recording file.</source>
        <translation>Eine einzelne Aufzeichnungsdatei angeben.</translation>
    </message>
    <message>
        <source>{file} cannot be read: {detail}.</source>
        <translation>{file} ist nicht lesbar: {detail}.</translation>
    </message>
    <message>
        <source>Check that you may read it, and close any program that holds it open.</source>
        <translation>Leserechte prüfen und Programme schließen, die die Datei geöffnet halten.</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <translation>{file} ist leer.</translation>
    </message>
    <message>
        <source>Copy it again, or record again.</source>
        <translation>Erneut kopieren oder neu aufzeichnen.</translation>
    </message>
    <message>
        <source>{file} is too large: {size_mib:.0f} MiB unpacked, and the limit is {limit_mib} MiB.</source>
        <translation>{file} ist zu groß: entpackt {size_mib:.0f} MiB, erlaubt sind {limit_mib} MiB.</translation>
    </message>
    <message>
        <source>Split it, or save only the part that is needed.</source>
        <translation>Die Datei teilen oder nur den nötigen Teil speichern.</translation>
    </message>
    <message>
        <source>{file} does not fit in this PC&apos;s memory, or states a size that it does not have.</source>
        <translation>{file} passt nicht in den Arbeitsspeicher dieses PCs oder gibt eine falsche Größe an.</translation>
    </message>
    <message>
        <source>{file} is not in a format that the station reads.</source>
        <translation>{file} hat kein Format, das der Prüfstand liest.</translation>
    </message>
    <message>
        <source>Save it as one of: {choices}.</source>
        <translation>In einem dieser Formate speichern: {choices}.</translation>
    </message>
    <message>
        <source>{file} is damaged, cut off or not a {format} file: {detail}.</source>
        <translation>{file} ist beschädigt, abgeschnitten oder keine {format}-Datei: {detail}.</translation>
    </message>
    <message>
        <source>Copy or export it again.</source>
        <translation>Erneut kopieren oder exportieren.</translation>
    </message>
    <message>
        <source>{file} is cut off: it ends at byte {byte}, before its samples do.</source>
        <translation>{file} ist abgeschnitten: Die Datei endet bei Byte {byte}, vor dem Ende ihrer Messwerte.</translation>
    </message>
    <message>
        <source>Copy it again once the program that writes it has finished.</source>
        <translation>Erneut kopieren, sobald das schreibende Programm fertig ist.</translation>
    </message>
    <message>
        <source>{file} is empty of samples.</source>
        <translation>{file} enthält keine Messwerte.</translation>
    </message>
    <message>
        <source>Check that the acquisition ran, and save it again.</source>
        <translation>Prüfen, ob die Erfassung lief, und erneut speichern.</translation>
    </message>
    <message>
        <source>{file} is not text, or is in an encoding that the station does not read.</source>
        <translation>{file} ist kein Text oder hat eine Kodierung, die der Prüfstand nicht liest.</translation>
    </message>
    <message>
        <source>Export it as CSV in UTF-8.</source>
        <translation>Als CSV in UTF-8 exportieren.</translation>
    </message>
    <message>
        <source>{file} holds pickled Python objects, which could run code and are never loaded.</source>
        <translation>{file} enthält Python-Pickle-Objekte, die Code ausführen könnten und nie geladen werden.</translation>
    </message>
    <message>
        <source>Save plain numeric arrays.</source>
        <translation>Reine Zahlenarrays speichern.</translation>
    </message>
    <message>
        <source>{file} holds no table of samples.</source>
        <translation>{file} enthält keine Messwerttabelle.</translation>
    </message>
    <message>
        <source>Export the samples as rows of numbers. A label sheet needs a column headed `file`.</source>
        <translation>Die Messwerte als Zahlenzeilen exportieren. Eine Labeltabelle braucht eine Spalte `file`.</translation>
    </message>
    <message>
        <source>{file}, line {line}, column {column}: “{value}” is not a number.</source>
        <translation>{file}, Zeile {line}, Spalte {column}: „{value}“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Export the recording again.</source>
        <translation>Die Aufzeichnung erneut exportieren.</translation>
    </message>
    <message>
        <source>{file}, line {line}: the row has {found} cells, where the table has {expected}.</source>
        <translation>{file}, Zeile {line}: Die Zeile hat {found} Zellen, die Tabelle aber {expected}.</translation>
    </message>
    <message>
        <source>{file} is cut off in line {line}.</source>
        <translation>{file} ist in Zeile {line} abgeschnitten.</translation>
    </message>
    <message>
        <source>Copy it again once the program that writes it has finished. If the line is whole, end it with a line break.</source>
        <translation>Erneut kopieren, sobald das schreibende Programm fertig ist. Ist die Zeile vollständig, mit einem Zeilenumbruch abschließen.</translation>
    </message>
    <message>
        <source>{file}, line {line}: the LVM header is damaged or cut off.</source>
        <translation>{file}, Zeile {line}: Der LVM-Header ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>{file} has no channel {channel}.</source>
        <translation>{file} hat keinen Kanal {channel}.</translation>
    </message>
    <message>
        <source>Choose from: {choices}.</source>
        <translation>Zur Wahl stehen: {choices}.</translation>
    </message>
    <message>
        <source>{file}: the channel {channel} has no samples.</source>
        <translation>{file}: Der Kanal {channel} hat keine Messwerte.</translation>
    </message>
    <message>
        <source>Choose another channel; `motor-station inspect` lists them.</source>
        <translation>Einen anderen Kanal wählen; `motor-station inspect` listet sie.</translation>
    </message>
    <message>
        <source>{file} has several channels or runs: {choices}.</source>
        <translation>{file} hat mehrere Kanäle oder Läufe: {choices}.</translation>
    </message>
    <message>
        <source>Name one with --channel, the manifest&apos;s `channel` column or the recipe&apos;s files.channel.</source>
        <translation>Einen mit --channel, der Manifestspalte `channel` oder files.channel im Rezept angeben.</translation>
    </message>
    <message>
        <source>{file} does not state its sample rate.</source>
        <translation>{file} nennt keine Abtastrate.</translation>
    </message>
    <message>
        <source>Give it with --rate-hz, the manifest&apos;s `rate_hz` column or the recipe&apos;s files.rate_hz.</source>
        <translation>Mit --rate-hz, der Manifestspalte `rate_hz` oder files.rate_hz im Rezept angeben.</translation>
    </message>
    <message>
        <source>The sample rate cannot be {value}.</source>
        <translation>Die Abtastrate kann nicht {value} sein.</translation>
    </message>
    <message>
        <source>Give a number of hertz above zero.</source>
        <translation>Einen Wert in Hertz über null angeben.</translation>
    </message>
    <message>
        <source>The scale cannot be {value}.</source>
        <translation>Die Skalierung kann nicht {value} sein.</translation>
    </message>
    <message>
        <source>Give a number other than zero.</source>
        <translation>Eine Zahl ungleich null angeben.</translation>
    </message>
    <message>
        <source>The sampling is uneven: the usual step is {usual_ms:.4g} ms, but the one before sample {sample} is {step_ms:.4g} ms.</source>
        <translation>Ungleichmäßige Abtastung: Der übliche Schritt ist {usual_ms:.4g} ms, der vor Messwert {sample} aber {step_ms:.4g} ms.</translation>
    </message>
    <message>
        <source>Record with a hardware clock, and check that no rows were lost.</source>
        <translation>Mit Hardwaretakt aufzeichnen und prüfen, ob Zeilen fehlen.</translation>
    </message>
    <message>
        <source>The sampling is uneven: time does not go forward at sample {sample}.</source>
        <translation>Ungleichmäßige Abtastung: Bei Messwert {sample} schreitet die Zeit nicht fort.</translation>
    </message>
    <message>
        <source>Save each run in a file of its own, with its rows in order.</source>
        <translation>Jeden Lauf in einer eigenen Datei speichern, mit geordneten Zeilen.</translation>
    </message>
    <message>
        <source>The sampling is uneven: the sample numbers skip or repeat at sample {sample}.</source>
        <translation>Ungleichmäßige Abtastung: Bei Messwert {sample} springen die Nummern oder wiederholen sich.</translation>
    </message>
    <message>
        <source>Check that no rows were lost, and record again.</source>
        <translation>Prüfen, ob Zeilen fehlen, und neu aufzeichnen.</translation>
    </message>
    <message>
        <source>{file}, line {line}: the channel {channel} has an empty cell among its samples.</source>
        <translation>{file}, Zeile {line}: Der Kanal {channel} hat eine leere Zelle zwischen den Messwerten.</translation>
    </message>
    <message>
        <source>The file is cut off: its header states {stated} samples, and it holds {found}.</source>
        <translation>Die Datei ist abgeschnitten: Ihr Header nennt {stated} Messwerte, sie enthält {found}.</translation>
    </message>
    <message>
        <source>Copy it again. If you shortened it on purpose, correct the header.</source>
        <translation>Erneut kopieren. Wurde sie absichtlich gekürzt, den Header korrigieren.</translation>
    </message>
    <message>
        <source>Channel {channel} is in volts, not amperes.</source>
        <translation>Kanal {channel} ist in Volt, nicht in Ampere.</translation>
    </message>
    <message>
        <source>Give the amperes for each volt (1 / shunt ohms) with --scale, the manifest&apos;s `scale` column or the recipe&apos;s files.scale.</source>
        <translation>Die Ampere je Volt (1 / Shunt in Ohm) mit --scale, der Manifestspalte `scale` oder files.scale im Rezept angeben.</translation>
    </message>
    <message>
        <source>Channel {channel} is in {unit}, and the recipe needs {wanted}.</source>
        <translation>Kanal {channel} ist in {unit}, das Rezept braucht {wanted}.</translation>
    </message>
    <message>
        <source>Choose another channel, or give a scale with --scale, the manifest&apos;s `scale` column or the recipe&apos;s files.scale.</source>
        <translation>Einen anderen Kanal wählen oder eine Skalierung mit --scale, der Manifestspalte `scale` oder files.scale im Rezept angeben.</translation>
    </message>
    <message>
        <source>An integer WAV file holds shares of full scale, not {wanted}.</source>
        <translation>Eine Integer-WAV-Datei enthält Anteile der Vollaussteuerung, nicht {wanted}.</translation>
    </message>
    <message>
        <source>Give the value of full scale with --scale, the manifest&apos;s `scale` column or the recipe&apos;s files.scale.</source>
        <translation>Den Wert der Vollaussteuerung mit --scale, der Manifestspalte `scale` oder files.scale im Rezept angeben.</translation>
    </message>
    <message>
        <source>{file} holds no recordings.</source>
        <translation>{file} enthält keine Aufzeichnungen.</translation>
    </message>
    <message>
        <source>Give recording files, a manifest with rows, or a folder of either.</source>
        <translation>Aufzeichnungsdateien, ein Manifest mit Zeilen oder einen Ordner damit angeben.</translation>
    </message>
    <message>
        <source>The label sheet {file} cannot be read: {detail}.</source>
        <translation>Die Labeltabelle {file} ist nicht lesbar: {detail}.</translation>
    </message>
    <message>
        <source>Save it again as CSV or xlsx.</source>
        <translation>Erneut als CSV oder xlsx speichern.</translation>
    </message>
    <message>
        <source>The label sheet {file} has no column headed `file`.</source>
        <translation>Die Labeltabelle {file} hat keine Spalte `file`.</translation>
    </message>
    <message>
        <source>Head the column of file names `file`, and that of labels `label`.</source>
        <translation>Die Spalte der Dateinamen `file` nennen, die der Labels `label`.</translation>
    </message>
    <message>
        <source>{file}, line {line}: two columns are headed `{column}`, and they differ.</source>
        <translation>{file}, Zeile {line}: Zwei Spalten heißen `{column}` und unterscheiden sich.</translation>
    </message>
    <message>
        <source>Rename or remove one.</source>
        <translation>Eine umbenennen oder entfernen.</translation>
    </message>
    <message>
        <source>{file}, line {line}: the row has more cells than the header.</source>
        <translation>{file}, Zeile {line}: Die Zeile hat mehr Zellen als die Kopfzeile.</translation>
    </message>
    <message>
        <source>Put quotes around a name or number that contains the separator.</source>
        <translation>Namen oder Zahlen, die das Trennzeichen enthalten, in Anführungszeichen setzen.</translation>
    </message>
    <message>
        <source>{file}, line {line}: the row names no file.</source>
        <translation>{file}, Zeile {line}: Die Zeile nennt keine Datei.</translation>
    </message>
    <message>
        <source>Fill in its `file` cell, or remove the row.</source>
        <translation>Ihre Zelle `file` ausfüllen oder die Zeile entfernen.</translation>
    </message>
    <message>
        <source>{file}, line {line}: there is no file {value}.</source>
        <translation>{file}, Zeile {line}: Die Datei {value} existiert nicht.</translation>
    </message>
    <message>
        <source>Correct the name, which is taken from the sheet&apos;s own folder, or remove the row.</source>
        <translation>Den Namen korrigieren (relativ zum Ordner der Tabelle) oder die Zeile entfernen.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {value} is repeated from line {first}.</source>
        <translation>{file}, Zeile {line}: {value} steht schon in Zeile {first}.</translation>
    </message>
    <message>
        <source>Remove one of the two rows.</source>
        <translation>Eine der beiden Zeilen entfernen.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {column} is “{value}”, which is not a number.</source>
        <translation>{file}, Zeile {line}: {column} ist „{value}“, also keine Zahl.</translation>
    </message>
    <message>
        <source>Write a plain number, such as 10000 or 0.5.</source>
        <translation>Eine einfache Zahl schreiben, etwa 10000 oder 0.5.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {column} is “{value}”, which may have decimals or thousands.</source>
        <translation>{file}, Zeile {line}: {column} ist „{value}“; das können Dezimalstellen oder Tausender sein.</translation>
    </message>
    <message>
        <source>Write it with no thousands separator, and with more or fewer than three decimals.</source>
        <translation>Ohne Tausendertrennzeichen und mit mehr oder weniger als drei Dezimalstellen schreiben.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {column} cannot be {value}.</source>
        <translation>{file}, Zeile {line}: {column} kann nicht {value} sein.</translation>
    </message>
    <message>
        <source>A rate is above zero, and a scale is not zero.</source>
        <translation>Eine Rate ist größer als null, eine Skalierung ungleich null.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {column} is “{value}”.</source>
        <translation>{file}, Zeile {line}: {column} ist „{value}“.</translation>
    </message>
    <message>
        <source>Write true or false, or leave the cell empty.</source>
        <translation>true oder false schreiben oder die Zelle leer lassen.</translation>
    </message>
    <message>
        <source>{file}, line {line}: the recording is marked as flawed: {value}</source>
        <translation>{file}, Zeile {line}: Die Aufzeichnung ist als mangelhaft markiert: {value}</translation>
    </message>
    <message>
        <source>The `flaws` column is written by export. Record again, or empty the cell.</source>
        <translation>Die Spalte `flaws` schreibt der Export. Neu aufzeichnen oder die Zelle leeren.</translation>
    </message>
    <message>
        <source>Recordings with no label ({count}): {files}.</source>
        <translation>Aufzeichnungen ohne Label ({count}): {files}.</translation>
    </message>
    <message>
        <source>Give a label sheet with `file` and `label` columns, or a folder with one subfolder a label.</source>
        <translation>Eine Labeltabelle mit den Spalten `file` und `label` oder einen Ordner mit einem Unterordner je Label angeben.</translation>
    </message>
    <message>
        <source>No recording has the good label, `healthy`. The labels found are: {labels}.</source>
        <translation>Keine Aufzeichnung hat das Gut-Label `healthy`. Gefundene Labels: {labels}.</translation>
    </message>
    <message>
        <source>Label good motors `healthy`, or list your word for good in the recipe&apos;s files.good_labels.</source>
        <translation>Gute Motoren mit `healthy` labeln oder das eigene Wort für gut in files.good_labels im Rezept eintragen.</translation>
    </message>
    <message>
        <source>There is no export format {format}.</source>
        <translation>Das Exportformat {format} gibt es nicht.</translation>
    </message>
    <message>
        <source>The folder {folder} already holds an export.</source>
        <translation>Der Ordner {folder} enthält schon einen Export.</translation>
    </message>
    <message>
        <source>Export to a new or empty folder.</source>
        <translation>In einen neuen oder leeren Ordner exportieren.</translation>
    </message>
    <message>
        <source>{serial} differs only in capitals from the known motor {known}.</source>
        <translation>{serial} unterscheidet sich nur in der Großschreibung vom bekannten Motor {known}.</translation>
    </message>
    <message>
        <source>Check Caps Lock, and enter it as {known}. If it is another motor, call an engineer.</source>
        <translation>Feststelltaste prüfen und ihn als {known} eingeben. Ist es ein anderer Motor, einen Ingenieur rufen.</translation>
    </message>
    <message>
        <source>{file} cannot be written: {detail}.</source>
        <translation>{file} kann nicht geschrieben werden: {detail}.</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free space.</source>
        <translation>Ordnerrechte und freien Speicherplatz prüfen.</translation>
    </message>
    <message>
        <source>The plot {file} cannot be written: {detail}.</source>
        <translation>Das Diagramm {file} kann nicht geschrieben werden: {detail}.</translation>
    </message>
    <message>
        <source>{recipe} has no recording of {wanted}.</source>
        <translation>{recipe} hat keine Aufzeichnung von {wanted}.</translation>
    </message>
    <message>
        <source>`library list` shows what it has.</source>
        <translation>`library list` zeigt, was vorhanden ist.</translation>
    </message>
    <message>
        <source>Put nothing between thousands. For decimals, use a point and more or fewer than three places.</source>
        <translation>Kein Tausendertrennzeichen verwenden. Dezimalzahlen mit mehr oder weniger als drei Nachkommastellen schreiben.</translation>
    </message>
    <message>
        <source>Give a .png, .svg or .pdf file in a folder that exists.</source>
        <translation>Eine .png-, .svg- oder .pdf-Datei in einem vorhandenen Ordner angeben.</translation>
    </message>
    <message>
        <source>NI-DAQmx is not installed on this PC: install it from ni.com, then start the station again.</source>
        <translation>NI-DAQmx ist auf diesem PC nicht installiert: von ni.com installieren, dann den Prüfstand neu starten.</translation>
    </message>
    <message>
        <source>The NI-DAQmx on this PC is too old.</source>
        <translation>NI-DAQmx auf diesem PC ist zu alt.</translation>
    </message>
    <message>
        <source>Install a current version from ni.com.</source>
        <translation>Eine aktuelle Version von ni.com installieren.</translation>
    </message>
    <message>
        <source>This installation cannot reach an NI gRPC device server.</source>
        <translation>Diese Installation kann keinen NI-gRPC-Geräteserver ansprechen.</translation>
    </message>
    <message>
        <source>Install motor-station with its grpc extra, or remove grpc_server from station.toml.</source>
        <translation>motor-station mit dem Extra grpc installieren oder grpc_server aus station.toml entfernen.</translation>
    </message>
    <message>
        <source>The NI gRPC device server does not answer properly ({detail}).</source>
        <translation>Der NI-gRPC-Geräteserver antwortet nicht richtig ({detail}).</translation>
    </message>
    <message>
        <source>Check that it is running, the network cable, and grpc_server in station.toml.</source>
        <translation>Prüfen, ob er läuft, außerdem das Netzwerkkabel und grpc_server in station.toml.</translation>
    </message>
    <message>
        <source>There is no NI device {device}. Found: {choices}.</source>
        <translation>Es gibt kein NI-Gerät {device}. Gefunden: {choices}.</translation>
    </message>
    <message>
        <source>Plug it in, or put the name that NI MAX shows for it in station.toml.</source>
        <translation>Das Gerät anschließen oder seinen Namen aus NI MAX in station.toml eintragen.</translation>
    </message>
    <message>
        <source>NI-DAQmx does not know the device {device}.</source>
        <translation>NI-DAQmx kennt das Gerät {device} nicht.</translation>
    </message>
    <message>
        <source>{device} is a device simulated by NI MAX, so it is connected to no motor.</source>
        <translation>{device} wird von NI MAX simuliert und ist daher mit keinem Motor verbunden.</translation>
    </message>
    <message>
        <source>Put a real device&apos;s name in station.toml.</source>
        <translation>Den Namen eines echten Geräts in station.toml eintragen.</translation>
    </message>
    <message>
        <source>{device} was unplugged or lost its power.</source>
        <translation>{device} wurde getrennt oder ist ohne Versorgung.</translation>
    </message>
    <message>
        <source>Plug it in again, then repeat the test.</source>
        <translation>Wieder anschließen, dann die Prüfung wiederholen.</translation>
    </message>
    <message>
        <source>{device} sent no samples in time.</source>
        <translation>{device} hat nicht rechtzeitig Messwerte gesendet.</translation>
    </message>
    <message>
        <source>Check its cable, then repeat the test.</source>
        <translation>Das Kabel prüfen, dann die Prüfung wiederholen.</translation>
    </message>
    <message>
        <source>{device} delivered only some of the samples.</source>
        <translation>{device} hat nur einen Teil der Messwerte geliefert.</translation>
    </message>
    <message>
        <source>{device} lost samples because the PC did not collect them in time.</source>
        <translation>{device} hat Messwerte verloren, weil der PC sie nicht rechtzeitig abholte.</translation>
    </message>
    <message>
        <source>Close other programs, plug it in without a USB hub, then repeat the test.</source>
        <translation>Andere Programme schließen, ohne USB-Hub anschließen, dann die Prüfung wiederholen.</translation>
    </message>
    <message>
        <source>{device} finished its capture before the test was over.</source>
        <translation>{device} hat die Erfassung vor dem Ende der Prüfung beendet.</translation>
    </message>
    <message>
        <source>Close other programs that slow the PC down, then repeat the test.</source>
        <translation>Programme schließen, die den PC bremsen, dann die Prüfung wiederholen.</translation>
    </message>
    <message>
        <source>{device} is not sampling.</source>
        <translation>{device} tastet nicht ab.</translation>
    </message>
    <message>
        <source>Repeat the test.</source>
        <translation>Die Prüfung wiederholen.</translation>
    </message>
    <message>
        <source>The relay lines of {device} are not connected to the station.</source>
        <translation>Die Relaisleitungen von {device} sind nicht mit dem Prüfstand verbunden.</translation>
    </message>
    <message>
        <source>Check that the device is plugged in, then repeat the test.</source>
        <translation>Prüfen, ob das Gerät angeschlossen ist, dann die Prüfung wiederholen.</translation>
    </message>
    <message>
        <source>{device} is in use by another program.</source>
        <translation>{device} wird von einem anderen Programm verwendet.</translation>
    </message>
    <message>
        <source>Close the other station, program or NI MAX test panel, then repeat the test.</source>
        <translation>Den anderen Prüfstand, das Programm oder das NI-MAX-Testpanel schließen, dann die Prüfung wiederholen.</translation>
    </message>
    <message>
        <source>{device} has no such input or line. NI-DAQmx says: {detail}</source>
        <translation>{device} hat diesen Eingang oder diese Leitung nicht. NI-DAQmx meldet: {detail}</translation>
    </message>
    <message>
        <source>Correct the nests&apos; inputs, daq.supply_input or relay.lines in station.toml.</source>
        <translation>Die Eingänge der Nester, daq.supply_input oder relay.lines in station.toml korrigieren.</translation>
    </message>
    <message>
        <source>{channel} stands for several channels.</source>
        <translation>{channel} steht für mehrere Kanäle.</translation>
    </message>
    <message>
        <source>Name each input or line on its own in station.toml, such as ai0 or Dev1/port0/line0.</source>
        <translation>Jeden Eingang und jede Leitung in station.toml einzeln nennen, etwa ai0 oder Dev1/port0/line0.</translation>
    </message>
    <message>
        <source>{device} cannot measure {range_v:g} V.</source>
        <translation>{device} kann {range_v:g} V nicht messen.</translation>
    </message>
    <message>
        <source>Set daq.range_v in station.toml to one of: {choices}.</source>
        <translation>daq.range_v in station.toml auf einen dieser Werte setzen: {choices}.</translation>
    </message>
    <message>
        <source>The supply would put {input_v:g} V on an input whose range ends at {range_v:g} V.</source>
        <translation>Die Versorgung würde {input_v:g} V an einen Eingang legen, dessen Bereich bei {range_v:g} V endet.</translation>
    </message>
    <message>
        <source>Measure it through a voltage divider, and state its ratio as daq.supply_divider.</source>
        <translation>Über einen Spannungsteiler messen und dessen Verhältnis als daq.supply_divider angeben.</translation>
    </message>
    <message>
        <source>{device} cannot sample this many inputs at the recipe&apos;s rate.</source>
        <translation>{device} kann so viele Eingänge nicht mit der Rate des Rezepts abtasten.</translation>
    </message>
    <message>
        <source>Use fewer nests, leave out daq.supply_input, or use a faster device.</source>
        <translation>Weniger Nester verwenden, daq.supply_input weglassen oder ein schnelleres Gerät einsetzen.</translation>
    </message>
    <message>
        <source>{device} refuses a setting. NI-DAQmx says: {detail}</source>
        <translation>{device} lehnt eine Einstellung ab. NI-DAQmx meldet: {detail}</translation>
    </message>
    <message>
        <source>Check daq.terminal and daq.range_v in station.toml, and the recipe&apos;s rate.</source>
        <translation>daq.terminal und daq.range_v in station.toml sowie die Rate des Rezepts prüfen.</translation>
    </message>
    <message>
        <source>The watchdog of {device} cut the power because the station stalled.</source>
        <translation>Der Watchdog von {device} hat abgeschaltet, weil der Prüfstand hing.</translation>
    </message>
    <message>
        <source>The watchdog of the chassis that holds {device} has expired.</source>
        <translation>Der Watchdog des Chassis mit {device} ist abgelaufen.</translation>
    </message>
    <message>
        <source>Switch the motor supply off, reset the chassis in NI MAX, then repeat the test.</source>
        <translation>Motorversorgung ausschalten, das Chassis in NI MAX zurücksetzen, dann die Prüfung wiederholen.</translation>
    </message>
    <message>
        <source>{device} failed. NI-DAQmx says: {detail}</source>
        <translation>{device} ist ausgefallen. NI-DAQmx meldet: {detail}</translation>
    </message>
    <message>
        <source>Unplug it and plug it in again. If that does not help, run its self-test in NI MAX.</source>
        <translation>Abziehen und wieder anschließen. Hilft das nicht, den Selbsttest in NI MAX ausführen.</translation>
    </message>
    <message>
        <source>The serial port {port} cannot be opened.</source>
        <translation>Der serielle Port {port} lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Plug the device in, or correct its port in station.toml; motor-station doctor lists them.</source>
        <translation>Das Gerät anschließen oder seinen Port in station.toml korrigieren; motor-station doctor listet die Ports.</translation>
    </message>
    <message>
        <source>The serial port {port} is in use by another program.</source>
        <translation>Der serielle Port {port} wird von einem anderen Programm verwendet.</translation>
    </message>
    <message>
        <source>Close the other station or program, then try again.</source>
        <translation>Den anderen Prüfstand oder das Programm schließen, dann erneut versuchen.</translation>
    </message>
    <message>
        <source>This user may not open the serial port {port}.</source>
        <translation>Dieser Benutzer darf den seriellen Port {port} nicht öffnen.</translation>
    </message>
    <message>
        <source>Add the user to the port&apos;s group (usually dialout), then log in again.</source>
        <translation>Den Benutzer der Gruppe des Ports (meist dialout) hinzufügen, dann neu anmelden.</translation>
    </message>
    <message>
        <source>The serial port {port} cannot run at {baud} baud.</source>
        <translation>Der serielle Port {port} unterstützt {baud} Baud nicht.</translation>
    </message>
    <message>
        <source>Correct baud in station.toml.</source>
        <translation>baud in station.toml korrigieren.</translation>
    </message>
    <message>
        <source>The device on {port} is not connected.</source>
        <translation>Das Gerät an {port} ist nicht verbunden.</translation>
    </message>
    <message>
        <source>Check its cable and plug it in again.</source>
        <translation>Das Kabel prüfen und wieder anschließen.</translation>
    </message>
    <message>
        <source>There is no relay {relay}.</source>
        <translation>Es gibt kein Relais {relay}.</translation>
    </message>
    <message>
        <source>Use relays 1 to {count} in station.toml.</source>
        <translation>In station.toml die Relais 1 bis {count} verwenden.</translation>
    </message>
    <message>
        <source>The relay board on {port} does not answer.</source>
        <translation>Die Relaiskarte an {port} antwortet nicht.</translation>
    </message>
    <message>
        <source>Check its power and cable, and relay.kind, relay.baud and relay.address in station.toml.</source>
        <translation>Versorgung und Kabel prüfen, außerdem relay.kind, relay.baud und relay.address in station.toml.</translation>
    </message>
    <message>
        <source>The relay board on {port} sent something unexpected: {received}.</source>
        <translation>Die Relaiskarte an {port} hat Unerwartetes gesendet: {received}.</translation>
    </message>
    <message>
        <source>Check relay.port, relay.kind and relay.baud, and keep its cable away from the motor leads.</source>
        <translation>relay.port, relay.kind und relay.baud prüfen und das Kabel von den Motorleitungen fernhalten.</translation>
    </message>
    <message>
        <source>The relay board on {port} refused a command (Modbus exception {exception}).</source>
        <translation>Die Relaiskarte an {port} hat einen Befehl abgelehnt (Modbus-Exception {exception}).</translation>
    </message>
    <message>
        <source>Check that it has this relay, and Waveshare firmware from September 2021 or later.</source>
        <translation>Prüfen, ob sie dieses Relais und eine Waveshare-Firmware ab September 2021 hat.</translation>
    </message>
    <message>
        <source>Relay {relay} on {port} did not switch on.</source>
        <translation>Relais {relay} an {port} hat nicht eingeschaltet.</translation>
    </message>
    <message>
        <source>Check that the board has this relay, and that it is not linked to one of the board&apos;s inputs.</source>
        <translation>Prüfen, ob die Karte dieses Relais hat und es nicht mit einem ihrer Eingänge verknüpft ist.</translation>
    </message>
    <message>
        <source>Relay {relay} on {port} did not switch off, so the motor may be powered.</source>
        <translation>Relais {relay} an {port} hat nicht abgeschaltet. Der Motor kann unter Spannung stehen!</translation>
    </message>
    <message>
        <source>Press the emergency stop. Then check that the relay is not linked to one of the board&apos;s inputs.</source>
        <translation>Not-Aus drücken! Dann sicherstellen, dass das Relais nicht mit einem Eingang der Karte verknüpft ist.</translation>
    </message>
    <message>
        <source>The serial number is empty.</source>
        <translation>Die Seriennummer ist leer.</translation>
    </message>
    <message>
        <source>Scan or type the motor&apos;s serial number.</source>
        <translation>Die Seriennummer des Motors scannen oder eingeben.</translation>
    </message>
    <message>
        <source>The code has more than {limit} characters, so it is not a serial number.</source>
        <translation>Der Code hat mehr als {limit} Zeichen und ist daher keine Seriennummer.</translation>
    </message>
    <message>
        <source>Scan the motor&apos;s serial number label.</source>
        <translation>Das Seriennummernetikett des Motors scannen.</translation>
    </message>
    <message>
        <source>The code holds a character that cannot be part of a serial number ({character}).</source>
        <translation>Der Code enthält ein Zeichen, das in Seriennummern nicht vorkommen darf ({character}).</translation>
    </message>
    <message>
        <source>Scan it again. If that does not help, check the scanner&apos;s prefix, suffix and baud rate.</source>
        <translation>Erneut scannen. Hilft das nicht, Präfix, Suffix und Baudrate des Scanners prüfen.</translation>
    </message>
    <message>
        <source>{scan} is a GS1 code with no serial number (field 21).</source>
        <translation>{scan} ist ein GS1-Code ohne Seriennummer (Feld 21).</translation>
    </message>
    <message>
        <source>Scan the motor&apos;s own label. If this is it, set the scanner to send the GS1 separator.</source>
        <translation>Das Etikett des Motors scannen. Ist es das schon, den Scanner das GS1-Trennzeichen senden lassen.</translation>
    </message>
    <message>
        <source>The product number {gtin} in this GS1 code has a wrong length or check digit.</source>
        <translation>Die Artikelnummer {gtin} in diesem GS1-Code hat eine falsche Länge oder Prüfziffer.</translation>
    </message>
    <message>
        <source>Scan it again, or replace the label.</source>
        <translation>Erneut scannen oder das Etikett ersetzen.</translation>
    </message>
    <message>
        <source>{scan} is not a well-formed GS1 code.</source>
        <translation>{scan} ist kein gültiger GS1-Code.</translation>
    </message>
    <message>
        <source>Scan it again, and check that the scanner sends the GS1 separator.</source>
        <translation>Erneut scannen und prüfen, ob der Scanner das GS1-Trennzeichen sendet.</translation>
    </message>
    <message>
        <source>No current flowed.</source>
        <translation>Es floss kein Strom.</translation>
    </message>
    <message>
        <source>Check that a motor is in the nest, that its leads make contact and that the supply is on.</source>
        <translation>Prüfen, ob ein Motor im Nest liegt, seine Leitungen Kontakt haben und die Versorgung eingeschaltet ist.</translation>
    </message>
    <message>
        <source>The recording is a flat line.</source>
        <translation>Die Aufzeichnung ist eine flache Linie.</translation>
    </message>
    <message>
        <source>Check the sensor, its cable and the channel.</source>
        <translation>Sensor, Kabel und Kanal prüfen.</translation>
    </message>
    <message>
        <source>The current is negative: the leads are reversed.</source>
        <translation>Der Strom ist negativ: Die Leitungen sind vertauscht.</translation>
    </message>
    <message>
        <source>Swap the two wires from the shunt or probe to the DAQ.</source>
        <translation>Die beiden Adern vom Shunt oder von der Stromzange zur Messkarte tauschen.</translation>
    </message>
    <message>
        <source>The signal is clipped at {level:.4g} ({count} samples).</source>
        <translation>Das Signal ist bei {level:.4g} übersteuert ({count} Messwerte).</translation>
    </message>
    <message>
        <source>Use a wider input range or a smaller shunt.</source>
        <translation>Einen größeren Eingangsbereich oder einen kleineren Shunt verwenden.</translation>
    </message>
    <message>
        <source>{count} samples are not numbers (NaN or infinite), the first at {at_s:.4g} s.</source>
        <translation>{count} Messwerte sind keine Zahlen (NaN oder unendlich), der erste bei {at_s:.4g} s.</translation>
    </message>
    <message>
        <source>Check the DAQ, and record again.</source>
        <translation>Die Messkarte prüfen und neu aufzeichnen.</translation>
    </message>
    <message>
        <source>The recording is too short: it has {seconds:.3g} s to judge, and {needed_s:.3g} s are needed.</source>
        <translation>Die Aufzeichnung ist zu kurz: {seconds:.3g} s sind bewertbar, {needed_s:.3g} s sind nötig.</translation>
    </message>
    <message>
        <source>Record for longer, or use a model trained for a shorter test.</source>
        <translation>Länger aufzeichnen oder ein Modell für eine kürzere Prüfung verwenden.</translation>
    </message>
    <message>
        <source>The sample rate is too slow: {rate_hz:.6g} Hz, where {needed_hz:.6g} Hz are needed.</source>
        <translation>Die Abtastrate ist zu niedrig: {rate_hz:.6g} Hz statt der nötigen {needed_hz:.6g} Hz.</translation>
    </message>
    <message>
        <source>Record at the recipe&apos;s rate or faster.</source>
        <translation>Mindestens mit der Rate des Rezepts aufzeichnen.</translation>
    </message>
    <message>
        <source>Current ({current_a:.3g} A) was flowing before power was switched on.</source>
        <translation>Schon vor dem Einschalten floss Strom ({current_a:.3g} A).</translation>
    </message>
    <message>
        <source>Check for a welded relay, crossed wiring or an offset in the probe. A file must begin before power comes on.</source>
        <translation>Auf verschweißtes Relais, vertauschte Verdrahtung oder Sensoroffset prüfen. Eine Datei muss vor dem Einschalten beginnen.</translation>
    </message>
    <message>
        <source>Current ({current_a:.3g} A) kept flowing after power was switched off. The motor may still be powered.</source>
        <translation>Nach dem Abschalten floss weiter Strom ({current_a:.3g} A). Der Motor kann noch unter Spannung stehen!</translation>
    </message>
    <message>
        <source>Switch off the supply, and replace the relay: its contact may be welded.</source>
        <translation>Versorgung ausschalten und das Relais tauschen: Sein Kontakt kann verschweißt sein.</translation>
    </message>
    <message>
        <source>The current stopped {at_s:.3g} s into the test.</source>
        <translation>Der Strom brach nach {at_s:.3g} s Prüfzeit ab.</translation>
    </message>
    <message>
        <source>Check the nest&apos;s contacts, the relay and the supply, then test again.</source>
        <translation>Nestkontakte, Relais und Versorgung kontrollieren, dann erneut prüfen.</translation>
    </message>
    <message>
        <source>Samples were lost: the signal stands still for {seconds:.3g} s at {at_s:.4g} s.</source>
        <translation>Messwerte gingen verloren: Das Signal steht bei {at_s:.4g} s für {seconds:.3g} s still.</translation>
    </message>
    <message>
        <source>Check the DAQ and its cable, and record again.</source>
        <translation>Messkarte und Kabel prüfen und neu aufzeichnen.</translation>
    </message>
    <message>
        <source>The supply fell to {supply_v:.2f} V; the recipe needs at least {limit_v:.2f} V.</source>
        <translation>Die Versorgung fiel auf {supply_v:.2f} V; das Rezept verlangt mindestens {limit_v:.2f} V.</translation>
    </message>
    <message>
        <source>Check the supply, or stagger the nests&apos; starts further. The motor was not judged.</source>
        <translation>Die Versorgung prüfen oder die Nester stärker versetzt starten. Der Motor wurde nicht bewertet.</translation>
    </message>
    <message>
        <source>The supply rose to {supply_v:.2f} V; the recipe allows {limit_v:.2f} V.</source>
        <translation>Die Versorgung stieg auf {supply_v:.2f} V; das Rezept erlaubt {limit_v:.2f} V.</translation>
    </message>
    <message>
        <source>Adjust the supply. The motor was not judged.</source>
        <translation>Die Versorgung einstellen. Der Motor wurde nicht bewertet.</translation>
    </message>
    <message>
        <source>The motor did not turn: its current stayed at {value:.3g} {unit}, limit {limit:.3g} {unit}.</source>
        <translation>Der Motor drehte nicht: Sein Strom blieb bei {value:.3g} {unit}, Grenze {limit:.3g} {unit}.</translation>
    </message>
    <message>
        <source>The current reached {value:.3g} {unit}, limit {limit:.3g} {unit}.</source>
        <translation>Der Strom erreichte {value:.3g} {unit}, Grenze {limit:.3g} {unit}.</translation>
    </message>
    <message>
        <source>{measurement} too high: {value:.4g} {unit}, limit {limit:.4g} {unit}</source>
        <translation>{measurement} zu hoch: {value:.4g} {unit}, Grenze {limit:.4g} {unit}</translation>
    </message>
    <message>
        <source>{measurement} too low: {value:.4g} {unit}, limit {limit:.4g} {unit}</source>
        <translation>{measurement} zu niedrig: {value:.4g} {unit}, Grenze {limit:.4g} {unit}</translation>
    </message>
    <message>
        <source>{measurement} too high: {value:.4g} {unit}, recipe limit {limit:.4g} {unit}</source>
        <translation>{measurement} zu hoch: {value:.4g} {unit}, Rezeptgrenze {limit:.4g} {unit}</translation>
    </message>
    <message>
        <source>{measurement} too low: {value:.4g} {unit}, recipe limit {limit:.4g} {unit}</source>
        <translation>{measurement} zu niedrig: {value:.4g} {unit}, Rezeptgrenze {limit:.4g} {unit}</translation>
    </message>
    <message>
        <source>{measurement} could not be measured</source>
        <translation>{measurement} nicht messbar</translation>
    </message>
    <message>
        <source>Inrush, run-up, current and speed do not fit together: {value:.3g}, limit {limit:.3g}</source>
        <translation>Anlaufstrom, Hochlauf, Strom und Drehzahl passen nicht zusammen: {value:.3g}, Grenze {limit:.3g}</translation>
    </message>
    <message>
        <source>The classifier sees a fault: score {value:.2f}, limit {limit:.2f}</source>
        <translation>Der Klassifikator erkennt einen Fehler: Wert {value:.2f}, Grenze {limit:.2f}</translation>
    </message>
    <message>
        <source>The model {file} cannot be read: {detail}.</source>
        <translation>Das Modell {file} ist nicht lesbar: {detail}.</translation>
    </message>
    <message>
        <source>Check the file&apos;s name and place.</source>
        <translation>Namen und Speicherort der Datei prüfen.</translation>
    </message>
    <message>
        <source>The model {file} is damaged, cut off or not a model file.</source>
        <translation>Das Modell {file} ist beschädigt, abgeschnitten oder keine Modelldatei.</translation>
    </message>
    <message>
        <source>Copy it again from where it was trained, or train it again.</source>
        <translation>Erneut vom Ort des Trainings kopieren oder neu trainieren.</translation>
    </message>
    <message>
        <source>The model {file} has format {found}; this station reads up to format {known}.</source>
        <translation>Das Modell {file} hat Format {found}; dieser Prüfstand liest bis Format {known}.</translation>
    </message>
    <message>
        <source>Update the station.</source>
        <translation>Die Prüfstandssoftware aktualisieren.</translation>
    </message>
    <message>
        <source>The model {file} was trained for the recipe {trained_for}, and does not fit {recipe}.</source>
        <translation>Das Modell {file} wurde für das Rezept {trained_for} trainiert und passt nicht zu {recipe}.</translation>
    </message>
    <message>
        <source>Choose the model&apos;s own recipe, or train a model for this one.</source>
        <translation>Das Rezept des Modells wählen oder ein Modell für dieses Rezept trainieren.</translation>
    </message>
    <message>
        <source>The model {file} was trained on simulated data, and cannot judge a real DAQ&apos;s motors.</source>
        <translation>Das Modell {file} wurde mit simulierten Daten trainiert und kann keine Motoren an einer echten Messkarte bewerten.</translation>
    </message>
    <message>
        <source>Collect recordings on this rig, and train a model from them.</source>
        <translation>Aufzeichnungen auf diesem Aufbau sammeln und damit ein Modell trainieren.</translation>
    </message>
    <message>
        <source>There is no model for {recipe}.</source>
        <translation>Für {recipe} gibt es kein Modell.</translation>
    </message>
    <message>
        <source>Train one with `motor-station train`, and give it with --model.</source>
        <translation>Eines mit `motor-station train` trainieren und mit --model angeben.</translation>
    </message>
    <message>
        <source>The station cannot listen for the PLC at {address}, port {port}.</source>
        <translation>Der Prüfstand kann unter {address}, Port {port}, keine SPS-Verbindung annehmen.</translation>
    </message>
    <message>
        <source>Check that plc.address is this PC&apos;s own, and that the port is free and allowed.</source>
        <translation>Prüfen, ob plc.address die Adresse dieses PCs und der Port frei und zugelassen ist.</translation>
    </message>
    <message>
        <source>The PLC&apos;s heartbeat has stopped.</source>
        <translation>Das Lebenszeichen der SPS ist ausgefallen.</translation>
    </message>
    <message>
        <source>Check the PLC and its network cable.</source>
        <translation>Die SPS und ihr Netzwerkkabel prüfen.</translation>
    </message>
    <message>
        <source>The PLC aborted the test.</source>
        <translation>Die SPS hat die Prüfung abgebrochen.</translation>
    </message>
    <message>
        <source>Clear the cause at the PLC, and test again.</source>
        <translation>Die Ursache an der SPS beheben und erneut prüfen.</translation>
    </message>
    <message>
        <source>The PLC changed the serials or the motor type during the test.</source>
        <translation>Die SPS hat während der Prüfung Seriennummern oder Motortyp geändert.</translation>
    </message>
    <message>
        <source>Its program must leave them alone until it has acknowledged the result.</source>
        <translation>Ihr Programm darf sie erst nach dem Quittieren des Ergebnisses ändern.</translation>
    </message>
    <message>
        <source>The PLC started again during the test.</source>
        <translation>Die SPS hat während der Prüfung erneut gestartet.</translation>
    </message>
    <message>
        <source>Its program must wait for the result, and acknowledge it.</source>
        <translation>Ihr Programm muss das Ergebnis abwarten und quittieren.</translation>
    </message>
    <message>
        <source>The PLC started without acknowledging the last result.</source>
        <translation>Die SPS hat gestartet, ohne das letzte Ergebnis zu quittieren.</translation>
    </message>
    <message>
        <source>Its program must acknowledge each result, and wait for ready.</source>
        <translation>Ihr Programm muss jedes Ergebnis quittieren und auf Bereit warten.</translation>
    </message>
    <message>
        <source>The PLC has not cleared its start bit.</source>
        <translation>Die SPS hat ihr Startbit nicht zurückgesetzt.</translation>
    </message>
    <message>
        <source>Its program must write the control word with that bit cleared.</source>
        <translation>Ihr Programm muss das Steuerwort mit zurückgesetztem Bit schreiben.</translation>
    </message>
    <message>
        <source>The PLC asked for the motor type &quot;{name}&quot;, which has no recipe here.</source>
        <translation>Die SPS verlangt den Motortyp „{name}“, für den es hier kein Rezept gibt.</translation>
    </message>
    <message>
        <source>Have it write a recipe&apos;s exact name, with the first letter in the register&apos;s high byte.</source>
        <translation>Sie muss den genauen Rezeptnamen schreiben, den ersten Buchstaben im High-Byte des Registers.</translation>
    </message>
    <message>
        <source>The PLC started a test of no nest.</source>
        <translation>Die SPS hat eine Prüfung ohne Nest gestartet.</translation>
    </message>
    <message>
        <source>Its program must set a bit for each loaded nest.</source>
        <translation>Ihr Programm muss für jedes belegte Nest ein Bit setzen.</translation>
    </message>
    <message>
        <source>The PLC wrote a motor type, lot or serial that is not text.</source>
        <translation>Motortyp, Los oder Seriennummer von der SPS ist kein Text.</translation>
    </message>
    <message>
        <source>Have it put the first letter in the high byte, and fill the field up with zeros.</source>
        <translation>Sie muss den ersten Buchstaben ins High-Byte schreiben und das Feld mit Nullen auffüllen.</translation>
    </message>
    <message>
        <source>The PLC gets no tests while the current is simulated and the relays are real.</source>
        <translation>Die SPS erhält keine Prüfungen, solange der Strom simuliert und die Relais echt sind.</translation>
    </message>
    <message>
        <source>Set daq.kind to the real DAQ, or relay.kind to simulated.</source>
        <translation>daq.kind auf die echte Messkarte oder relay.kind auf simulated setzen.</translation>
    </message>
    <message>
        <source>This station has neither a PLC nor a plant database.</source>
        <translation>Dieser Prüfstand hat weder SPS noch Werksdatenbank.</translation>
    </message>
    <message>
        <source>Set plc.address or plant.address in station.toml.</source>
        <translation>plc.address oder plant.address in station.toml setzen.</translation>
    </message>
    <message>
        <source>This station has no plant database.</source>
        <translation>Dieser Prüfstand hat keine Werksdatenbank.</translation>
    </message>
    <message>
        <source>Set plant.address in station.toml.</source>
        <translation>plant.address in station.toml setzen.</translation>
    </message>
    <message>
        <source>No model has been released for {recipe} at this station.</source>
        <translation>An diesem Prüfstand wurde für {recipe} kein Modell freigegeben.</translation>
    </message>
    <message>
        <source>Release one here, and then publish it.</source>
        <translation>Hier eines freigeben und dann veröffentlichen.</translation>
    </message>
    <message>
        <source>The plant database at {address} cannot be used: {detail}</source>
        <translation>Die Werksdatenbank unter {address} ist nicht nutzbar: {detail}</translation>
    </message>
    <message>
        <source>Testing goes on, and the records wait here. Check the server, the network and the password.</source>
        <translation>Das Prüfen läuft weiter, die Prüfdaten warten hier. Server, Netzwerk und Passwort prüfen.</translation>
    </message>
    <message>
        <source>The plant database&apos;s password cannot be read from {file}.</source>
        <translation>Das Passwort der Werksdatenbank ist aus {file} nicht lesbar.</translation>
    </message>
    <message>
        <source>Save it there as one line of UTF-8 text that the station&apos;s user may read.</source>
        <translation>Dort als eine Zeile UTF-8-Text speichern, lesbar für den Benutzer des Prüfstands.</translation>
    </message>
    <message>
        <source>The plant database has layout {found}, and this station knows only {known}.</source>
        <translation>Die Werksdatenbank hat Schema {found}, dieser Prüfstand kennt nur {known}.</translation>
    </message>
    <message>
        <source>Update this station. Its records wait here meanwhile.</source>
        <translation>Diesen Prüfstand aktualisieren. Seine Prüfdaten warten so lange hier.</translation>
    </message>
    <message>
        <source>The plant database uses the encoding {encoding}, which cannot hold every serial.</source>
        <translation>Die Werksdatenbank nutzt die Kodierung {encoding}, die nicht jede Seriennummer speichern kann.</translation>
    </message>
    <message>
        <source>Create it with the encoding UTF8.</source>
        <translation>Mit der Kodierung UTF8 anlegen.</translation>
    </message>
    <message>
        <source>The recipe that the plant has published for {recipe} is damaged, or from a newer release.</source>
        <translation>Das vom Werk für {recipe} veröffentlichte Rezept ist beschädigt oder aus einer neueren Version.</translation>
    </message>
    <message>
        <source>Update this station, or publish it again.</source>
        <translation>Diesen Prüfstand aktualisieren oder das Rezept erneut veröffentlichen.</translation>
    </message>
    <message>
        <source>The plant&apos;s release for {recipe} was not taken up; this station keeps what it had.</source>
        <translation>Die Werksfreigabe für {recipe} wurde nicht übernommen; dieser Prüfstand behält seinen Stand.</translation>
    </message>
    <message>
        <source>{serial} was never tested on this station.</source>
        <translation>{serial} wurde an diesem Prüfstand nie geprüft.</translation>
    </message>
    <message>
        <source>Check the serial: letter case counts.</source>
        <translation>Die Seriennummer prüfen: Groß-/Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>No motor of the lot {lot} was tested on this station.</source>
        <translation>Kein Motor aus Los {lot} wurde an diesem Prüfstand geprüft.</translation>
    </message>
    <message>
        <source>Check the lot&apos;s name: letter case counts.</source>
        <translation>Den Losnamen prüfen: Groß-/Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) has passed.</source>
        <translation>{serial} ({recipe}) ist IO.</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) is HELD: it failed or drew no current, and must not be shipped.</source>
        <translation>{serial} ({recipe}) ist GESPERRT: Er war NIO oder nahm keinen Strom auf und darf nicht ausgeliefert werden.</translation>
    </message>
    <message>
        <source>Only an engineer can clear it, whatever later attempts say.</source>
        <translation>Nur ein Ingenieur kann ihn entsperren, egal was spätere Versuche ergeben.</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) is HELD: it failed or drew no current at {stations}, and must not be shipped.</source>
        <translation>{serial} ({recipe}) ist GESPERRT: Er war an {stations} NIO oder nahm dort keinen Strom auf und darf nicht ausgeliefert werden.</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) is IN DOUBT: it passed, but the next check of the station failed.</source>
        <translation>{serial} ({recipe}) ist FRAGLICH: Er war IO, aber die nächste Referenzprüfung schlug fehl.</translation>
    </message>
    <message>
        <source>Test it again once the station is mended.</source>
        <translation>Erneut prüfen, sobald der Prüfstand instand gesetzt ist.</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) has NOT PASSED: no production test clears it.</source>
        <translation>{serial} ({recipe}) hat NICHT BESTANDEN: Keine Produktionsprüfung gibt ihn frei.</translation>
    </message>
    <message>
        <source>Test it before it is shipped.</source>
        <translation>Vor der Auslieferung prüfen.</translation>
    </message>
    <message>
        <source>{serial} has been powered {count} times, which is all that the recipe allows.</source>
        <translation>{serial} wurde {count}-mal eingeschaltet; mehr erlaubt das Rezept nicht.</translation>
    </message>
    <message>
        <source>Put it aside for an engineer.</source>
        <translation>Für einen Ingenieur beiseitelegen.</translation>
    </message>
    <message>
        <source>{serial} must rest for another {seconds} s.</source>
        <translation>{serial} muss noch {seconds} s ruhen.</translation>
    </message>
    <message>
        <source>Wait, or test another motor first.</source>
        <translation>Warten oder zuerst einen anderen Motor prüfen.</translation>
    </message>
    <message>
        <source>{serial} is not held, and has used no attempt since it was cleared.</source>
        <translation>{serial} ist nicht gesperrt und hat seit dem Entsperren keinen Versuch verbraucht.</translation>
    </message>
    <message>
        <source>Test it as usual.</source>
        <translation>Wie üblich prüfen.</translation>
    </message>
    <message>
        <source>A lot or an operator&apos;s name may have {limit} printable characters at most.</source>
        <translation>Los und Bedienername dürfen höchstens {limit} druckbare Zeichen haben.</translation>
    </message>
    <message>
        <source>Type it again.</source>
        <translation>Erneut eingeben.</translation>
    </message>
    <message>
        <source>Production is stopped: {count} motors in a row failed.</source>
        <translation>Produktion gestoppt: {count} Motoren in Folge waren NIO.</translation>
    </message>
    <message>
        <source>Call an engineer.</source>
        <translation>Ingenieur rufen.</translation>
    </message>
    <message>
        <source>Production is stopped: {count} motors in a row failed in nest {nest}.</source>
        <translation>Produktion gestoppt: In Nest {nest} waren {count} Motoren in Folge NIO.</translation>
    </message>
    <message>
        <source>The station is locked: it failed the good reference motor {serial}.</source>
        <translation>Prüfstand gesperrt: Er hat den guten Referenzmotor {serial} NIO bewertet.</translation>
    </message>
    <message>
        <source>The station is locked: it passed the bad reference motor {serial}.</source>
        <translation>Prüfstand gesperrt: Er hat den schlechten Referenzmotor {serial} IO bewertet.</translation>
    </message>
    <message>
        <source>Call an engineer, and keep back the motors passed since the last good check.</source>
        <translation>Ingenieur rufen und alle IO-Motoren seit der letzten guten Referenzprüfung zurückhalten.</translation>
    </message>
    <message>
        <source>The reference check is due.</source>
        <translation>Die Referenzprüfung ist fällig.</translation>
    </message>
    <message>
        <source>Scan and test: {serials}.</source>
        <translation>Scannen und prüfen: {serials}.</translation>
    </message>
    <message>
        <source>The recipe {recipe} asks for reference checks, which need a good and a bad motor.</source>
        <translation>Das Rezept {recipe} verlangt Referenzprüfungen; dafür sind ein guter und ein schlechter Motor nötig.</translation>
    </message>
    <message>
        <source>Ask an engineer to add them under Quality.</source>
        <translation>Einen Ingenieur bitten, sie unter Qualität anzulegen.</translation>
    </message>
    <message>
        <source>{serial} is not a reference motor of the type {recipe}.</source>
        <translation>{serial} ist kein Referenzmotor des Typs {recipe}.</translation>
    </message>
    <message>
        <source>Check the serial and the motor type.</source>
        <translation>Seriennummer und Motortyp prüfen.</translation>
    </message>
    <message>
        <source>A reference motor needs a label.</source>
        <translation>Ein Referenzmotor braucht ein Label.</translation>
    </message>
    <message>
        <source>Give healthy, or the name of its fault.</source>
        <translation>healthy oder den Namen seines Fehlers angeben.</translation>
    </message>
    <message>
        <source>No stop is in force.</source>
        <translation>Kein Stopp ist aktiv.</translation>
    </message>
    <message>
        <source>Nothing needs lifting. A reference check that is due is ended by doing it.</source>
        <translation>Es ist nichts aufzuheben. Eine fällige Referenzprüfung endet, indem man sie durchführt.</translation>
    </message>
    <message>
        <source>There is no stop {number} that a failed reference check caused.</source>
        <translation>Es gibt keinen Stopp {number} wegen einer fehlgeschlagenen Referenzprüfung.</translation>
    </message>
    <message>
        <source>See `motor-station stops list`.</source>
        <translation>Siehe `motor-station stops list`.</translation>
    </message>
    <message>
        <source>{measurement} has drifted up to {value:.4g} {unit}, from {usual:.4g} {unit}.</source>
        <translation>{measurement}: Drift nach oben auf {value:.4g} {unit}, von {usual:.4g} {unit}.</translation>
    </message>
    <message>
        <source>{measurement} has drifted down to {value:.4g} {unit}, from {usual:.4g} {unit}.</source>
        <translation>{measurement}: Drift nach unten auf {value:.4g} {unit}, von {usual:.4g} {unit}.</translation>
    </message>
    <message>
        <source>The charts begin once this model has passed {needed} motors. It has passed {count}.</source>
        <translation>Die Regelkarten beginnen, sobald dieses Modell {needed} Motoren IO bewertet hat. Bisher sind es {count}.</translation>
    </message>
    <message>
        <source>{text} is not a date or time.</source>
        <translation>{text} ist weder Datum noch Uhrzeit.</translation>
    </message>
    <message>
        <source>Write it as 2026-03-31 or 2026-03-31 14:00, in local time.</source>
        <translation>Als 2026-03-31 oder 2026-03-31 14:00 in Ortszeit schreiben.</translation>
    </message>
    <message>
        <source>A certificate is for one motor or one lot.</source>
        <translation>Ein Zertifikat gilt für einen Motor oder ein Los.</translation>
    </message>
    <message>
        <source>Give either a serial or a lot.</source>
        <translation>Entweder eine Seriennummer oder ein Los angeben.</translation>
    </message>
    <message>
        <source>A gauge study takes 2 to {parts} motors, 2 to {operators} operators and 2 to {trials} trials.</source>
        <translation>Eine MSA-Studie braucht 2 bis {parts} Motoren, 2 bis {operators} Prüfer und 2 bis {trials} Durchgänge.</translation>
    </message>
    <message>
        <source>Ten motors, three operators and three trials are usual.</source>
        <translation>Üblich sind zehn Motoren, drei Prüfer und drei Durchgänge.</translation>
    </message>
    <message>
        <source>{name} is listed twice.</source>
        <translation>{name} steht doppelt in der Liste.</translation>
    </message>
    <message>
        <source>Name each motor and each operator once.</source>
        <translation>Jeden Motor und jeden Prüfer nur einmal nennen.</translation>
    </message>
    <message>
        <source>There is no such gauge study for {recipe}.</source>
        <translation>Diese MSA-Studie gibt es für {recipe} nicht.</translation>
    </message>
    <message>
        <source>Begin one.</source>
        <translation>Eine beginnen.</translation>
    </message>
    <message>
        <source>A gauge study needs a model, which makes the measurements.</source>
        <translation>Eine MSA-Studie braucht ein Modell, das die Messgrößen liefert.</translation>
    </message>
    <message>
        <source>Release one for this motor type first.</source>
        <translation>Zuerst eines für diesen Motortyp freigeben.</translation>
    </message>
    <message>
        <source>This study is of {recipe}, and the station is set to another motor type.</source>
        <translation>Diese Studie gilt für {recipe}, am Prüfstand ist aber ein anderer Motortyp eingestellt.</translation>
    </message>
    <message>
        <source>Choose {recipe} on the Test page first.</source>
        <translation>Zuerst {recipe} im Reiter Prüfen wählen.</translation>
    </message>
    <message>
        <source>That run measured nothing, and does not count.</source>
        <translation>Dieser Lauf hat nichts gemessen und zählt nicht.</translation>
    </message>
    <message>
        <source>Do it again.</source>
        <translation>Bitte wiederholen.</translation>
    </message>
    <message>
        <source>The gauge study is complete.</source>
        <translation>Die MSA-Studie ist abgeschlossen.</translation>
    </message>
    <message>
        <source>Read its report, or begin another.</source>
        <translation>Den Bericht lesen oder eine neue beginnen.</translation>
    </message>
    <message>
        <source>The gauge study needs {count} more runs.</source>
        <translation>Die MSA-Studie braucht noch {count} Läufe.</translation>
    </message>
    <message>
        <source>Finish it first.</source>
        <translation>Zuerst abschließen.</translation>
    </message>
    <message>
        <source>The analysis needs two or more parts, operators and trials, and readings that differ.</source>
        <translation>Die Analyse braucht je mindestens zwei Teile, Prüfer und Durchgänge sowie unterschiedliche Messwerte.</translation>
    </message>
    <message>
        <source>Choose motors that differ in this measurement.</source>
        <translation>Motoren wählen, die sich in dieser Messgröße unterscheiden.</translation>
    </message>
    <message>
        <source>The disk has {free_mb} MB free, and no test starts with less than {reserve_mb} MB.</source>
        <translation>Auf dem Datenträger sind {free_mb} MB frei; unter {reserve_mb} MB startet keine Prüfung.</translation>
    </message>
    <message>
        <source>Free some disk space.</source>
        <translation>Speicherplatz freigeben.</translation>
    </message>
    <message>
        <source>Days of disk space left: {days}.</source>
        <translation>Resttage an Speicherplatz: {days}.</translation>
    </message>
    <message>
        <source>Free some, or turn on retention.</source>
        <translation>Platz freigeben oder eine Löschfrist setzen.</translation>
    </message>
    <message>
        <source>{file} is damaged, or is no backup of a station: {detail}.</source>
        <translation>{file} ist beschädigt oder keine Sicherung eines Prüfstands: {detail}.</translation>
    </message>
    <message>
        <source>Nothing was changed. Choose another backup.</source>
        <translation>Nichts wurde geändert. Eine andere Sicherung wählen.</translation>
    </message>
    <message>
        <source>The backup could not be restored to {folder}: {detail}.</source>
        <translation>Die Sicherung ließ sich nicht in {folder} wiederherstellen: {detail}.</translation>
    </message>
    <message>
        <source>Check the file, the free space and the permissions. The former state is kept there.</source>
        <translation>Datei, freien Platz und Rechte prüfen. Der frühere Stand bleibt dort erhalten.</translation>
    </message>
    <message>
        <source>Correct it, and save it as UTF-8 text.</source>
        <translation>Korrigieren und als UTF-8-Text speichern.</translation>
    </message>
    <message>
        <source>{file}: there is no setting {key}.</source>
        <translation>{file}: Die Einstellung {key} gibt es nicht.</translation>
    </message>
    <message>
        <source>The valid ones there are: {choices}.</source>
        <translation>Dort sind gültig: {choices}.</translation>
    </message>
    <message>
        <source>{file}: {key} cannot be {value}.</source>
        <translation>{file}: {key} kann nicht {value} sein.</translation>
    </message>
    <message>
        <source>{detail}.</source>
        <translation>{detail}.</translation>
    </message>
    <message>
        <source>{file}: the settings in {key} do not fit together.</source>
        <translation>{file}: Die Einstellungen in {key} passen nicht zusammen.</translation>
    </message>
    <message>
        <source>There is no recipe {name}.</source>
        <translation>Es gibt kein Rezept {name}.</translation>
    </message>
    <message>
        <source>Give a recipe file, or one of: {choices}.</source>
        <translation>Eine Rezeptdatei angeben oder eines von: {choices}.</translation>
    </message>
    <message>
        <source>The recipe {recipe} judges whole recordings frame by frame, so it has no test length.</source>
        <translation>Das Rezept {recipe} bewertet ganze Aufzeichnungen blockweise und hat daher keine Prüfdauer.</translation>
    </message>
    <message>
        <source>Leave out --test-seconds.</source>
        <translation>--test-seconds weglassen.</translation>
    </message>
    <message>
        <source>The capture ended before the test did.</source>
        <translation>Die Erfassung endete vor der Prüfung.</translation>
    </message>
    <message>
        <source>Close other programs on this PC, and test again.</source>
        <translation>Andere Programme auf diesem PC schließen und erneut prüfen.</translation>
    </message>
    <message>
        <source>The DAQ lost samples.</source>
        <translation>Die Messkarte hat Messwerte verloren.</translation>
    </message>
    <message>
        <source>Check its cable, and test again.</source>
        <translation>Das Kabel kontrollieren und erneut prüfen.</translation>
    </message>
    <message>
        <source>The replayed recording ends {seconds:.3g} s after its onset, before the test does.</source>
        <translation>Die abgespielte Aufzeichnung endet {seconds:.3g} s nach dem Stromeinsatz, vor dem Ende der Prüfung.</translation>
    </message>
    <message>
        <source>Replay a longer recording, or use a model trained for a shorter test.</source>
        <translation>Eine längere Aufzeichnung abspielen oder ein Modell für eine kürzere Prüfung verwenden.</translation>
    </message>
    <message>
        <source>The simulator has no motor or fault called {name}.</source>
        <translation>Der Simulator kennt keinen Motor oder Fehler namens {name}.</translation>
    </message>
    <message>
        <source>--fault chooses a simulated motor, and this test has none.</source>
        <translation>--fault wählt einen simulierten Motor, diese Prüfung hat aber keinen.</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Die Option weglassen.</translation>
    </message>
    <message>
        <source>Stop was pressed.</source>
        <translation>Stopp wurde gedrückt.</translation>
    </message>
    <message>
        <source>Test the motor again.</source>
        <translation>Den Motor erneut prüfen.</translation>
    </message>
    <message>
        <source>The window was closed during the test.</source>
        <translation>Das Fenster wurde während der Prüfung geschlossen.</translation>
    </message>
    <message>
        <source>The station was told to quit during the test.</source>
        <translation>Der Prüfstand wurde während der Prüfung zum Beenden aufgefordert.</translation>
    </message>
    <message>
        <source>The station ended during the test.</source>
        <translation>Das Prüfstandsprogramm endete während der Prüfung.</translation>
    </message>
    <message>
        <source>The station stood still, and power went off by its timer.</source>
        <translation>Der Prüfstand hing, und sein Timer hat die Spannung abgeschaltet.</translation>
    </message>
    <message>
        <source>Close other programs on this PC, and test the motor again.</source>
        <translation>Andere Programme auf diesem PC schließen und den Motor erneut prüfen.</translation>
    </message>
    <message>
        <source>The process that guards the relay ended, so the station switched off.</source>
        <translation>Der Prozess zur Relaisüberwachung endete, daher hat der Prüfstand abgeschaltet.</translation>
    </message>
    <message>
        <source>An unexpected error stopped the station: {detail}</source>
        <translation>Ein unerwarteter Fehler hat den Prüfstand gestoppt: {detail}</translation>
    </message>
    <message>
        <source>Test the motor again. If it recurs, send the log to your engineer.</source>
        <translation>Den Motor erneut prüfen. Bei Wiederholung das Log an den Ingenieur senden.</translation>
    </message>
    <message>
        <source>The motor may be powered: the relay board did not take the command to switch off.</source>
        <translation>Der Motor kann unter Spannung stehen! Die Relaiskarte hat den Abschaltbefehl nicht angenommen.</translation>
    </message>
    <message>
        <source>Press the emergency stop before you touch it.</source>
        <translation>Vor dem Berühren Not-Aus drücken!</translation>
    </message>
    <message>
        <source>Another station is running from {folder}.</source>
        <translation>Aus {folder} läuft bereits ein anderer Prüfstand.</translation>
    </message>
    <message>
        <source>Use that one, or close it first.</source>
        <translation>Diesen verwenden oder zuerst schließen.</translation>
    </message>
    <message>
        <source>A test is running.</source>
        <translation>Eine Prüfung läuft.</translation>
    </message>
    <message>
        <source>Wait until it ends.</source>
        <translation>Das Ende abwarten.</translation>
    </message>
    <message>
        <source>The recipe {recipe} is for recorded files, not for the test cycle.</source>
        <translation>Das Rezept {recipe} ist für aufgezeichnete Dateien, nicht für den Prüfablauf.</translation>
    </message>
    <message>
        <source>Use it with `judge`, or choose a start-up recipe.</source>
        <translation>Mit `judge` verwenden oder ein Anlaufrezept wählen.</translation>
    </message>
    <message>
        <source>There is no nest {nest}: this station has {count}.</source>
        <translation>Es gibt kein Nest {nest}: Dieser Prüfstand hat {count}.</translation>
    </message>
    <message>
        <source>Give one serial for each nest at most.</source>
        <translation>Höchstens eine Seriennummer je Nest angeben.</translation>
    </message>
    <message>
        <source>Nests {nests} are locked: current flowed while their relays were off, so their motors may be powered.</source>
        <translation>Die Nester {nests} sind gesperrt: Bei abgeschalteten Relais floss Strom. Die Motoren können unter Spannung stehen!</translation>
    </message>
    <message>
        <source>Switch off the supply and replace the relays. Then unlock the nests in the rig check.</source>
        <translation>Versorgung ausschalten und die Relais tauschen. Dann die Nester in der Diagnose entsperren.</translation>
    </message>
    <message>
        <source>Nest {nest} is locked: current flowed while its relay was off, so its motor may be powered.</source>
        <translation>Nest {nest} ist gesperrt: Bei abgeschaltetem Relais floss Strom. Der Motor kann unter Spannung stehen!</translation>
    </message>
    <message>
        <source>Switch off the supply and replace the relay. Then unlock the nest in the rig check.</source>
        <translation>Versorgung ausschalten und das Relais tauschen. Dann das Nest in der Diagnose entsperren.</translation>
    </message>
    <message>
        <source>{serial} is not a serial number of the type {recipe}, which must match {pattern}.</source>
        <translation>{serial} ist keine Seriennummer des Typs {recipe}; sie muss zu {pattern} passen.</translation>
    </message>
    <message>
        <source>Scan the motor&apos;s own label, or choose its type.</source>
        <translation>Das Etikett des Motors scannen oder seinen Typ wählen.</translation>
    </message>
    <message>
        <source>That file is a station&apos;s database.</source>
        <translation>Diese Datei ist die Datenbank einer Station.</translation>
    </message>
    <message>
        <source>Choose another file.</source>
        <translation>Eine andere Datei wählen.</translation>
    </message>
    <message>
        <source>{serial} is of the type {recipe}, and the nests of one test share a type.</source>
        <translation>{serial} ist vom Typ {recipe}, und die Nester einer Prüfung haben denselben Typ.</translation>
    </message>
    <message>
        <source>Test it with others of its type.</source>
        <translation>Ihn mit anderen seines Typs prüfen.</translation>
    </message>
    <message>
        <source>{serial} is in two nests.</source>
        <translation>{serial} steht in zwei Nestern.</translation>
    </message>
    <message>
        <source>Scan each motor&apos;s own label.</source>
        <translation>Bei jedem Motor das eigene Etikett scannen.</translation>
    </message>
    <message>
        <source>Motors of the type {recipe} carry no serial, so they are numbered within their lot.</source>
        <translation>Motoren des Typs {recipe} haben keine Seriennummer und werden im Los durchnummeriert.</translation>
    </message>
    <message>
        <source>Enter the lot.</source>
        <translation>Das Los eingeben.</translation>
    </message>
    <message>
        <source>The records in {file} cannot be read or written: {detail}.</source>
        <translation>Die Prüfdaten in {file} lassen sich nicht lesen oder schreiben: {detail}.</translation>
    </message>
    <message>
        <source>Free some disk space and check the folder&apos;s permissions. Then test the motor again.</source>
        <translation>Speicherplatz freigeben und die Ordnerrechte kontrollieren. Dann den Motor erneut prüfen.</translation>
    </message>
    <message>
        <source>{file} was written by a newer release (schema {found}), and was left untouched.</source>
        <translation>{file} stammt aus einer neueren Version (Schema {found}) und blieb unverändert.</translation>
    </message>
    <message>
        <source>There are no recordings to study.</source>
        <translation>Es gibt keine Aufzeichnungen für die Studie.</translation>
    </message>
    <message>
        <source>Give a manifest or a folder with labelled recordings.</source>
        <translation>Ein Manifest oder einen Ordner mit gelabelten Aufzeichnungen angeben.</translation>
    </message>
    <message>
        <source>A study needs a label for every recording, and these have none: {files}.</source>
        <translation>Eine Studie braucht für jede Aufzeichnung ein Label; diese haben keines: {files}.</translation>
    </message>
    <message>
        <source>Give a manifest with a label column, or a folder with one subfolder for each label.</source>
        <translation>Ein Manifest mit der Spalte label oder einen Ordner mit einem Unterordner je Label angeben.</translation>
    </message>
    <message>
        <source>A study needs two classes or more, and every recording is labelled {label}.</source>
        <translation>Eine Studie braucht mindestens zwei Klassen, aber jede Aufzeichnung hat das Label {label}.</translation>
    </message>
    <message>
        <source>Add recordings of another class.</source>
        <translation>Aufzeichnungen einer anderen Klasse hinzufügen.</translation>
    </message>
    <message>
        <source>There are too few samples of {classes}.</source>
        <translation>Es gibt zu wenige Beispiele für {classes}.</translation>
    </message>
    <message>
        <source>A study needs {least} or more of each class. Add recordings, or leave the class out.</source>
        <translation>Eine Studie braucht mindestens {least} je Klasse. Aufzeichnungen hinzufügen oder die Klasse weglassen.</translation>
    </message>
    <message>
        <source>{count} samples have features that are NaN or infinite: {features}.</source>
        <translation>{count} Beispiele haben Merkmale, die NaN oder unendlich sind: {features}.</translation>
    </message>
    <message>
        <source>Check the recordings and their scale, or leave them out.</source>
        <translation>Die Aufzeichnungen und ihre Skalierung prüfen oder sie weglassen.</translation>
    </message>
    <message>
        <source>Every feature is constant, so nothing tells the classes apart.</source>
        <translation>Alle Merkmale sind konstant, nichts trennt die Klassen.</translation>
    </message>
    <message>
        <source>Check that the files differ and that the right channel is read.</source>
        <translation>Prüfen, ob sich die Dateien unterscheiden und der richtige Kanal gelesen wird.</translation>
    </message>
    <message>
        <source>The recordings were read with the recipe {name}.</source>
        <translation>Die Aufzeichnungen wurden mit dem Rezept {name} gelesen.</translation>
    </message>
    <message>
        <source>If they are of another kind, give --recipe dc-motor for start-ups or --recipe bearing for vibration.</source>
        <translation>Sind sie anderer Art, --recipe dc-motor für Anläufe oder --recipe bearing für Schwingungen angeben.</translation>
    </message>
    <message>
        <source>{count} features are constant and were left out: {features}.</source>
        <translation>{count} Merkmale sind konstant und wurden weggelassen: {features}.</translation>
    </message>
    <message>
        <source>Synthetic data: {count} of the recordings are simulated.</source>
        <translation>Synthetische Daten: {count} der Aufzeichnungen sind simuliert.</translation>
    </message>
    <message>
        <source>The figures compare methods, and say nothing about accuracy on real motors.</source>
        <translation>Die Zahlen vergleichen Verfahren und sagen nichts über die Genauigkeit bei echten Motoren.</translation>
    </message>
    <message>
        <source>Not every recording names its motor, so there are no figures with motors held out.</source>
        <translation>Nicht jede Aufzeichnung nennt ihren Motor, daher fehlen Zahlen mit zurückgehaltenen Motoren.</translation>
    </message>
    <message>
        <source>A random split can overstate accuracy on new motors. Add a motor column to the manifest.</source>
        <translation>Eine zufällige Aufteilung kann die Genauigkeit bei neuen Motoren überschätzen. Im Manifest die Spalte motor ergänzen.</translation>
    </message>
    <message>
        <source>No class has a motor or bearing to spare, so there are no figures with motors held out.</source>
        <translation>Keine Klasse hat einen Motor oder ein Lager übrig, daher fehlen Zahlen mit zurückgehaltenen Motoren.</translation>
    </message>
    <message>
        <source>A random split can overstate accuracy on new ones. Record two or more of each class.</source>
        <translation>Eine zufällige Aufteilung kann die Genauigkeit bei neuen Teilen überschätzen. Mindestens zwei je Klasse aufzeichnen.</translation>
    </message>
    <message>
        <source>The figures with motors held out test only these classes: {tested}.</source>
        <translation>Die Zahlen mit zurückgehaltenen Motoren testen nur diese Klassen: {tested}.</translation>
    </message>
    <message>
        <source>The others have one motor or bearing each, which stays in training: {untested}.</source>
        <translation>Die übrigen haben nur je einen Motor oder ein Lager, das im Training bleibt: {untested}.</translation>
    </message>
    <message>
        <source>In {count} of {fits} fits, FF-FC-MIC&apos;s two subsets shared fewer than five features.</source>
        <translation>In {count} von {fits} Anpassungen hatten die beiden Teilmengen von FF-FC-MIC weniger als fünf Merkmale gemeinsam.</translation>
    </message>
    <message>
        <source>They were filled up with the features whose least FC value is greatest.</source>
        <translation>Sie wurden mit den Merkmalen aufgefüllt, deren kleinster FC-Wert am größten ist.</translation>
    </message>
    <message>
        <source>{file} cannot be used:</source>
        <translation>{file} ist nicht verwendbar:</translation>
    </message>
    <message>
        <source>Every good motor also stands under a fault&apos;s label, so none is left to learn from.</source>
        <translation>Jeder gute Motor trägt auch ein Fehlerlabel, daher bleibt keiner zum Lernen.</translation>
    </message>
    <message>
        <source>Correct the labels.</source>
        <translation>Die Labels korrigieren.</translation>
    </message>
    <message>
        <source>No measurement could be made on most of the good motors.</source>
        <translation>An den meisten guten Motoren ließ sich keine Messgröße bestimmen.</translation>
    </message>
    <message>
        <source>Look at a recording with `motor-station inspect`.</source>
        <translation>Eine Aufzeichnung mit `motor-station inspect` ansehen.</translation>
    </message>
    <message>
        <source>The paper&apos;s method needs bad motors as well as good ones.</source>
        <translation>Das Verfahren der Publikation braucht neben guten auch schlechte Motoren.</translation>
    </message>
    <message>
        <source>Add labelled faults, or use the guarded method, which trains on good motors alone.</source>
        <translation>Gelabelte Fehler hinzufügen oder das abgesicherte Verfahren verwenden, dem gute Motoren genügen.</translation>
    </message>
    <message>
        <source>{count} recordings have no motor id, so the bounds are not counted in motors.</source>
        <translation>{count} Aufzeichnungen haben keine Motor-ID, daher sind die Obergrenzen nicht in Motoren gezählt.</translation>
    </message>
    <message>
        <source>Add a motor column to the manifest, or pass --distinct-motors if each recording is of a different motor.</source>
        <translation>Im Manifest die Spalte motor ergänzen oder --distinct-motors angeben, wenn jede Aufzeichnung von einem anderen Motor stammt.</translation>
    </message>
    <message>
        <source>Labels contradict each other in {count} places, listed among the findings.</source>
        <translation>Labels widersprechen sich an {count} Stellen, siehe Befunde.</translation>
    </message>
    <message>
        <source>Correct them, and train again.</source>
        <translation>Korrigieren und neu trainieren.</translation>
    </message>
    <message>
        <source>False rejects could be as high as {bound:.1%} ({wrong:.3g} of {motors} held-out good motors); the recipe allows {allowed:.1%}.</source>
        <translation>Die Pseudofehlerrate kann bis zu {bound:.1%} betragen ({wrong:.3g} von {motors} zurückgehaltenen guten Motoren); das Rezept erlaubt {allowed:.1%}.</translation>
    </message>
    <message>
        <source>Add at least {more} more good motors, and more again for each of them that is rejected.</source>
        <translation>Mindestens {more} weitere gute Motoren hinzufügen, und noch mehr für jeden, der abgewiesen wird.</translation>
    </message>
    <message>
        <source>Escapes could be as high as {bound:.1%} ({wrong:.3g} of {motors} held-out bad motors); the recipe allows {allowed:.1%}.</source>
        <translation>Der Schlupf kann bis zu {bound:.1%} betragen ({wrong:.3g} von {motors} zurückgehaltenen schlechten Motoren); das Rezept erlaubt {allowed:.1%}.</translation>
    </message>
    <message>
        <source>Add at least {more} more bad motors, and more again for each of them that passes.</source>
        <translation>Mindestens {more} weitere schlechte Motoren hinzufügen, und noch mehr für jeden, der durchschlüpft.</translation>
    </message>
    <message>
        <source>{file} is a copy of {original}, and was counted once.</source>
        <translation>{file} ist eine Kopie von {original} und wurde einmal gezählt.</translation>
    </message>
    <message>
        <source>{file} is a copy of {original} under another label.</source>
        <translation>{file} ist eine Kopie von {original} mit anderem Label.</translation>
    </message>
    <message>
        <source>Only the latter was used.</source>
        <translation>Nur Letztere wurde verwendet.</translation>
    </message>
    <message>
        <source>The motor {motor} stands under several labels: {labels}.</source>
        <translation>Der Motor {motor} trägt mehrere Labels: {labels}.</translation>
    </message>
    <message>
        <source>It was not used as a good motor.</source>
        <translation>Er wurde nicht als guter Motor verwendet.</translation>
    </message>
    <message>
        <source>The label {label} counts as a fault, but most of its motors look good (motors: {motors}).</source>
        <translation>Das Label {label} zählt als Fehler, aber die meisten seiner Motoren wirken gut (Motoren: {motors}).</translation>
    </message>
    <message>
        <source>If it means healthy, correct it, or list it under files.good_labels in the recipe.</source>
        <translation>Falls healthy gemeint ist, das Label berichtigen oder im Rezept unter files.good_labels eintragen.</translation>
    </message>
    <message>
        <source>{motor} is labelled good but looks bad. Furthest out: {measurement}.</source>
        <translation>{motor} ist als gut gelabelt, wirkt aber schlecht. Größte Abweichung: {measurement}.</translation>
    </message>
    <message>
        <source>It did not widen the limits; check its label.</source>
        <translation>Er hat die Grenzen nicht erweitert; sein Label prüfen.</translation>
    </message>
    <message>
        <source>{motors} good motors, such as {example}, have shifted as a group. {measurement}: {value:.4g} {unit}, against {usual:.4g} {unit} for the rest.</source>
        <translation>{motors} gute Motoren, etwa {example}, sind als Gruppe verschoben. {measurement}: {value:.4g} {unit}, bei den übrigen {usual:.4g} {unit}.</translation>
    </message>
    <message>
        <source>They were learned as good, with limits of their own. If they are not good, relabel them.</source>
        <translation>Sie wurden als gut gelernt, mit eigenen Grenzen. Sind sie nicht gut, neu labeln.</translation>
    </message>
    <message>
        <source>With the shifted motors learned, {escapes:.1%} of bad motors escape and {false_rejects:.1%} of good ones are rejected; without them, {escapes_without:.1%} and {false_rejects_without:.1%}.</source>
        <translation>Mit den verschobenen Motoren schlüpfen {escapes:.1%} der schlechten Motoren durch und {false_rejects:.1%} der guten werden abgewiesen; ohne sie {escapes_without:.1%} und {false_rejects_without:.1%}.</translation>
    </message>
    <message>
        <source>What the shifted motors&apos; limits cost in escapes is unknown, since no bad motors were given.</source>
        <translation>Wie viel Schlupf die Grenzen der verschobenen Motoren kosten, ist ohne schlechte Motoren unbekannt.</translation>
    </message>
    <message>
        <source>Good motors draw up to {value:.3g} A, and the cycle would fail them above {limit:.3g} A.</source>
        <translation>Gute Motoren ziehen bis zu {value:.3g} A; der Prüfablauf würde sie über {limit:.3g} A als NIO bewerten.</translation>
    </message>
    <message>
        <source>Raise power.max_current_a in the recipe, or check the recordings&apos; scale.</source>
        <translation>Erhöhen Sie power.max_current_a im Rezept oder prüfen Sie die Skalierung der Aufzeichnungen.</translation>
    </message>
    <message>
        <source>Inrush</source>
        <translation>Anlaufstrom</translation>
    </message>
    <message>
        <source>Run-up time</source>
        <translation>Hochlaufzeit</translation>
    </message>
    <message>
        <source>Run-up unevenness</source>
        <translation>Hochlaufunruhe</translation>
    </message>
    <message>
        <source>Running current</source>
        <translation>Betriebsstrom</translation>
    </message>
    <message>
        <source>Unsteadiness</source>
        <translation>Stromschwankung</translation>
    </message>
    <message>
        <source>Load jumps</source>
        <translation>Lastsprünge</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Drehzahl</translation>
    </message>
    <message>
        <source>Ripple frequency</source>
        <translation>Rippelfrequenz</translation>
    </message>
    <message>
        <source>Ripple size</source>
        <translation>Rippelamplitude</translation>
    </message>
    <message>
        <source>Ripple shape</source>
        <translation>Rippelform</translation>
    </message>
    <message>
        <source>Once-a-turn line</source>
        <translation>1. Drehordnung</translation>
    </message>
    <message>
        <source>Twice-a-turn line</source>
        <translation>2. Drehordnung</translation>
    </message>
    <message>
        <source>Higher shaft orders</source>
        <translation>Höhere Drehordnungen</translation>
    </message>
    <message>
        <source>Stray tone</source>
        <translation>Störton</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauigkeit</translation>
    </message>
    <message>
        <source>Roughness below 300 Hz</source>
        <translation>Rauigkeit unter 300 Hz</translation>
    </message>
    <message>
        <source>Roughness, 300 to 1500 Hz</source>
        <translation>Rauigkeit 300 bis 1500 Hz</translation>
    </message>
    <message>
        <source>Roughness above 1500 Hz</source>
        <translation>Rauigkeit über 1500 Hz</translation>
    </message>
    <message>
        <source>Roughness bursts</source>
        <translation>Rauigkeitsspitzen</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Strong impacts</source>
        <translation>Starke Stöße</translation>
    </message>
    <message>
        <source>Largest impact</source>
        <translation>Größter Stoß</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Root amplitude</source>
        <translation>Wurzelamplitude</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>Effektivwert</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitzenwert</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>Schiefe</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>Kurtosis</translation>
    </message>
    <message>
        <source>Crest factor</source>
        <translation>Crestfaktor</translation>
    </message>
    <message>
        <source>Clearance factor</source>
        <translation>Clearance-Faktor</translation>
    </message>
    <message>
        <source>Shape factor</source>
        <translation>Formfaktor</translation>
    </message>
    <message>
        <source>Impulse factor</source>
        <translation>Impulsfaktor</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Spectrum mean</source>
        <translation>Spektraler Mittelwert</translation>
    </message>
    <message>
        <source>Spectrum variance</source>
        <translation>Spektrale Varianz</translation>
    </message>
    <message>
        <source>Spectrum skewness</source>
        <translation>Spektrale Schiefe</translation>
    </message>
    <message>
        <source>Spectrum kurtosis</source>
        <translation>Spektrale Kurtosis</translation>
    </message>
    <message>
        <source>Centre frequency</source>
        <translation>Schwerpunktfrequenz</translation>
    </message>
    <message>
        <source>Frequency spread</source>
        <translation>Frequenzstreuung</translation>
    </message>
    <message>
        <source>RMS frequency</source>
        <translation>RMS-Frequenz</translation>
    </message>
    <message>
        <source>Peak rate</source>
        <translation>Spitzenrate</translation>
    </message>
    <message>
        <source>Regularity</source>
        <translation>Regelmäßigkeit</translation>
    </message>
    <message>
        <source>Frequency variation</source>
        <translation>Frequenzvariation</translation>
    </message>
    <message>
        <source>Frequency skewness</source>
        <translation>Frequenzschiefe</translation>
    </message>
    <message>
        <source>Frequency kurtosis</source>
        <translation>Frequenzkurtosis</translation>
    </message>
    <message>
        <source>Frequency root spread</source>
        <translation>Frequenz-Wurzelstreuung</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Joint distance</source>
        <translation>Gesamtabstand</translation>
    </message>
    <message>
        <source>Fault score</source>
        <translation>Fehlerwert</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Fehlerfrei</translation>
    </message>
    <message>
        <source>Unknown fault</source>
        <translation>Unbekannter Fehler</translation>
    </message>
    <message>
        <source>Slight noise</source>
        <translation>Leichtes Geräusch</translation>
    </message>
    <message>
        <source>Loud noise</source>
        <translation>Lautes Geräusch</translation>
    </message>
    <message>
        <source>Harsh noise</source>
        <translation>Raues Geräusch</translation>
    </message>
    <message>
        <source>Shaft unbalance</source>
        <translation>Unwucht</translation>
    </message>
    <message>
        <source>Bearing slipping</source>
        <translation>Lager rutscht</translation>
    </message>
    <message>
        <source>Locked rotor</source>
        <translation>Rotor blockiert</translation>
    </message>
    <message>
        <source>Short circuit</source>
        <translation>Kurzschluss</translation>
    </message>
    <message>
        <source>Weak magnet</source>
        <translation>Schwacher Magnet</translation>
    </message>
    <message>
        <source>Open coil</source>
        <translation>Wicklungsbruch</translation>
    </message>
    <message>
        <source>Shorted turns</source>
        <translation>Windungsschluss</translation>
    </message>
    <message>
        <source>High resistance</source>
        <translation>Hoher Widerstand</translation>
    </message>
    <message>
        <source>High friction</source>
        <translation>Hohe Reibung</translation>
    </message>
    <message>
        <source>Empty nest</source>
        <translation>Leeres Nest</translation>
    </message>
    <message>
        <source>Welded relay</source>
        <translation>Relais verschweißt</translation>
    </message>
    <message>
        <source>Lost samples</source>
        <translation>Messwertverlust</translation>
    </message>
    <message>
        <source>Reversed leads</source>
        <translation>Verpolung</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>Übersteuerung</translation>
    </message>
    <message>
        <source>Low supply</source>
        <translation>Unterspannung</translation>
    </message>
    <message>
        <source>PASS</source>
        <translation>IO</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>NIO</translation>
    </message>
    <message>
        <source>ERROR</source>
        <translation>STÖRUNG</translation>
    </message>
    <message>
        <source>ABORTED</source>
        <translation>ABBRUCH</translation>
    </message>
    <message>
        <source>RECORDED</source>
        <translation>ERFASST</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>Fraglich</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>gauge study</source>
        <translation>MSA-Studie</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>abgespielt</translation>
    </message>
    <message>
        <source>Start-up current</source>
        <translation>Anlaufstrom</translation>
    </message>
    <message>
        <source>Vibration, in frames</source>
        <translation>Schwingung, in Abschnitten</translation>
    </message>
    <message>
        <source>Learned limits and a classifier</source>
        <translation>Gelernte Grenzen und ein Klassifikator</translation>
    </message>
    <message>
        <source>The paper&apos;s method</source>
        <translation>Das Verfahren der Veröffentlichung</translation>
    </message>
    <message>
        <source>GVFS</source>
        <translation>GVFS</translation>
    </message>
    <message>
        <source>Fisher score</source>
        <translation>Fisher-Score</translation>
    </message>
    <message>
        <source>Mutual information</source>
        <translation>Transinformation</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianz</translation>
    </message>
    <message>
        <source>F-test</source>
        <translation>F-Test</translation>
    </message>
    <message>
        <source>Chi-square</source>
        <translation>Chi-Quadrat</translation>
    </message>
    <message>
        <source>FF-FC-MIC</source>
        <translation>FF-FC-MIC</translation>
    </message>
    <message>
        <source>Recursive elimination</source>
        <translation>Rekursive Elimination</translation>
    </message>
    <message>
        <source>Boosted trees</source>
        <translation>Gradient Boosting</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>k-NN</source>
        <translation>k-NN</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>Naive Bayes</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Fixed limits</source>
        <translation>Feste Grenzen</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Versorgung</translation>
    </message>
    <message>
        <source>Serial numbers</source>
        <translation>Seriennummern</translation>
    </message>
    <message>
        <source>Retests</source>
        <translation>Nachprüfung</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stopps</translation>
    </message>
    <message>
        <source>Kind of signal</source>
        <translation>Signalart</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Sample rate (Hz)</source>
        <translation>Abtastrate (Hz)</translation>
    </message>
    <message>
        <source>Wavelet</source>
        <translation>Wavelet</translation>
    </message>
    <message>
        <source>Test length for new models (s)</source>
        <translation>Prüfdauer für neue Modelle (s)</translation>
    </message>
    <message>
        <source>Start of the windows (s; empty: the onset)</source>
        <translation>Beginn der Fenster (s; leer: Stromeinsatz)</translation>
    </message>
    <message>
        <source>Ripple pulses a turn (empty: learned)</source>
        <translation>Rippel je Umdrehung (leer: gelernt)</translation>
    </message>
    <message>
        <source>Samples in a frame (vibration only)</source>
        <translation>Messwerte je Block (nur Schwingung)</translation>
    </message>
    <message>
        <source>Channel, where a file has several</source>
        <translation>Kanal, falls eine Datei mehrere hat</translation>
    </message>
    <message>
        <source>Sample rate, where a file states none (Hz)</source>
        <translation>Abtastrate, falls die Datei keine nennt (Hz)</translation>
    </message>
    <message>
        <source>Scale (such as amperes a volt)</source>
        <translation>Skalierung (z. B. Ampere je Volt)</translation>
    </message>
    <message>
        <source>Other words for healthy, with commas</source>
        <translation>Andere Wörter für healthy, mit Kommas</translation>
    </message>
    <message>
        <source>Share of good motors that may be rejected (0.002 is 0.2 %)</source>
        <translation>Zulässiger Anteil abgewiesener guter Motoren (0.002 = 0.2 %)</translation>
    </message>
    <message>
        <source>Serials may differ in capitals alone</source>
        <translation>Groß- und Kleinschreibung unterscheiden</translation>
    </message>
    <message>
        <source>Naive Bayes, {}</source>
        <translation>Naive Bayes, {}</translation>
    </message>
    <message>
        <source>k-NN, {}</source>
        <translation>k-NN, {}</translation>
    </message>
    <message>
        <source>SVM grid after {}, {}</source>
        <translation>SVM-Rastersuche nach {}, {}</translation>
    </message>
    <message>
        <source>Selectors and classifiers, {}</source>
        <translation>Selektoren und Klassifikatoren, {}</translation>
    </message>
    <message>
        <source>random split</source>
        <translation>zufällige Aufteilung</translation>
    </message>
    <message>
        <source>motors held out</source>
        <translation>zurückgehaltene Motoren</translation>
    </message>
    <message>
        <source>Good rejected</source>
        <translation>Pseudofehler</translation>
    </message>
    <message>
        <source>Bad passed</source>
        <translation>Schlupf</translation>
    </message>
    <message>
        <source>Test length (s)</source>
        <translation>Prüfdauer (s)</translation>
    </message>
    <message>
        <source>Learned limits</source>
        <translation>Gelernte Grenzen</translation>
    </message>
    <message>
        <source>Trained on simulated data. It says nothing about real motors.</source>
        <translation>Mit simulierten Daten trainiert. Über echte Motoren sagt das nichts.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>If a fault had never been taught</source>
        <translation>Wenn ein Fehler nie angelernt worden wäre</translation>
    </message>
    <message>
        <source>Each fault in turn was left out of training, and its motors then judged.</source>
        <translation>Jeder Fehler wurde einmal beim Training ausgelassen, und seine Motoren wurden dann beurteilt.</translation>
    </message>
    <message>
        <source>A shorter test is recommended only for a fit model with bad motors to try.</source>
        <translation>Eine kürzere Prüfung wird nur für ein taugliches Modell empfohlen, das an schlechten Motoren erprobt wurde.</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Good motors in blue, bad in orange, limits in red.</source>
        <translation>Gute Motoren blau, schlechte orange, Grenzen rot.</translation>
    </message>
    <message>
        <source>The selector&apos;s score for each feature.</source>
        <translation>Die Bewertung jedes Merkmals durch den Selektor.</translation>
    </message>
    <message>
        <source>Used only to choose C and gamma; the held-out figures above are the ones to trust.</source>
        <translation>Dient nur der Wahl von C und gamma; maßgeblich sind die Zahlen der zurückgehaltenen Motoren oben.</translation>
    </message>
    <message>
        <source>Training report: {name}</source>
        <translation>Trainingsbericht: {name}</translation>
    </message>
    <message>
        <source>Recipe {recipe}. {method}, from {count} recordings.</source>
        <translation>Rezept {recipe}. {method}, aus {count} Aufzeichnungen.</translation>
    </message>
    <message>
        <source>The motors were dealt into five folds, and each fold was judged by a model fitted from nothing on the others. Bounds are one-sided and counted in motors. The recipe asks for {false_rejects} false rejects and {escapes} escapes.</source>
        <translation>Die Motoren wurden auf fünf Gruppen verteilt, und jede wurde von einem Modell beurteilt, das allein aus den übrigen neu gelernt wurde. Die Obergrenzen sind einseitig und zählen Motoren. Das Rezept erlaubt {false_rejects} Pseudofehler und {escapes} Schlupf.</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Genehmigung</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Motoren</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Failed as unknown</source>
        <translation>NIO als unbekannt</translation>
    </message>
    <message>
        <source>Error rates against test time</source>
        <translation>Fehlerraten über der Prüfdauer</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>{selector} kept {kept} of {count} features for the {classifier}, which objects above a score of {margin:.2f}.</source>
        <translation>{selector} behielt {kept} von {count} Merkmalen für den Klassifikator ({classifier}), der über einem Wert von {margin:.2f} beanstandet.</translation>
    </message>
    <message>
        <source>Findings in the data</source>
        <translation>Befunde in den Daten</translation>
    </message>
    <message>
        <source>What held-out recordings were called</source>
        <translation>Wie die zurückgehaltenen Aufzeichnungen beurteilt wurden</translation>
    </message>
    <message>
        <source>Labelled as</source>
        <translation>Gekennzeichnet als</translation>
    </message>
    <message>
        <source>Judged as</source>
        <translation>Beurteilt als</translation>
    </message>
    <message>
        <source>“{good}” means PASS.</source>
        <translation>„{good}“ bedeutet IO.</translation>
    </message>
    <message>
        <source>Speed and shaft orders take {pulses} ripple pulses as one turn. If that is wrong, set signal.pulses_per_turn in the recipe.</source>
        <translation>Drehzahl und Drehordnungen rechnen mit {pulses} Rippeln je Umdrehung. Falls das nicht stimmt, signal.pulses_per_turn im Rezept setzen.</translation>
    </message>
    <message>
        <source>{limit}, group {number}</source>
        <translation>{limit}, Gruppe {number}</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>NOT fit for release, on a simulated rig only.</source>
        <translation>NICHT freigabetauglich; nur für einen simulierten Aufbau.</translation>
    </message>
    <message>
        <source>Fit for release.</source>
        <translation>Freigabetauglich.</translation>
    </message>
    <message>
        <source>NOT fit for release.</source>
        <translation>NICHT freigabetauglich.</translation>
    </message>
    <message>
        <source>Recommended: the shortest test that keeps these rates is {seconds:g} s.</source>
        <translation>Empfehlung: Die kürzeste Prüfung, die diese Raten hält, dauert {seconds:g} s.</translation>
    </message>
    <message>
        <source>unknown: there are too few motors to hold any out</source>
        <translation>unbekannt: zu wenige Motoren, um welche zurückzuhalten</translation>
    </message>
    <message>
        <source>{share} of {count} held-out motors; at most {bound}, with 95 % confidence</source>
        <translation>{share} von {count} zurückgehaltenen Motoren; höchstens {bound}, mit 95 % Sicherheit</translation>
    </message>
    <message>
        <source>{share} of {count} held-out recordings; at most {bound}, with 95 % confidence</source>
        <translation>{share} von {count} zurückgehaltenen Aufzeichnungen; höchstens {bound}, mit 95 % Sicherheit</translation>
    </message>
    <message>
        <source>Fit for release, on a simulated rig only.</source>
        <translation>Freigabetauglich, nur für einen simulierten Aufbau.</translation>
    </message>
    <message>
        <source>The escape rate is unknown: no bad motors were held out to measure it.</source>
        <translation>Der Schlupf ist unbekannt: Es wurden keine schlechten Motoren zurückgehalten, um ihn zu messen.</translation>
    </message>
    <message>
        <source>Good motors rejected: {rate}.</source>
        <translation>Gute Motoren aussortiert: {rate}.</translation>
    </message>
    <message>
        <source>Bad motors passed: {rate}.</source>
        <translation>Schlechte Motoren durchgelassen: {rate}.</translation>
    </message>
    <message>
        <source>Faults named rightly: {share}.</source>
        <translation>Fehler richtig benannt: {share}.</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Zeit (UTC)</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nest</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Bediener</translation>
    </message>
    <message>
        <source>{others} of {count} motors have not passed, and are listed first.</source>
        <translation>{others} von {count} Motoren haben nicht bestanden und stehen zuerst in der Liste.</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriennr.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Last test (UTC)</source>
        <translation>Letzte Prüfung (UTC)</translation>
    </message>
    <message>
        <source>Test certificate</source>
        <translation>Prüfzertifikat</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Fixed low</source>
        <translation>Feste Untergrenze</translation>
    </message>
    <message>
        <source>Fixed high</source>
        <translation>Feste Obergrenze</translation>
    </message>
    <message>
        <source>Cleared by {name} at {time} UTC: {why}</source>
        <translation>Entsperrt von {name} am {time} UTC: {why}</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>{subject}. Issued {time} UTC.</source>
        <translation>{subject}. Ausgestellt am {time} UTC.</translation>
    </message>
    <message>
        <source>SIMULATION. No real motor was tested, and this certifies none.</source>
        <translation>SIMULATION. Kein echter Motor wurde geprüft, und keiner wird hiermit bescheinigt.</translation>
    </message>
    <message>
        <source>Motor {serial}</source>
        <translation>Motor {serial}</translation>
    </message>
    <message>
        <source>Lot {lot}</source>
        <translation>Los {lot}</translation>
    </message>
    <message>
        <source>cleared by {name}: {why}</source>
        <translation>entsperrt von {name}: {why}</translation>
    </message>
    <message>
        <source>Measurements of attempt {number}</source>
        <translation>Messwerte von Versuch {number}</translation>
    </message>
    <message>
        <source>Tests as {type}</source>
        <translation>Prüfungen als {type}</translation>
    </message>
    <message>
        <source>All {count} motors passed.</source>
        <translation>Alle {count} Motoren haben bestanden.</translation>
    </message>
    <message>
        <source>First-pass yield: {share} of {count} motors.</source>
        <translation>Erstausbeute: {share} von {count} Motoren.</translation>
    </message>
    <message>
        <source>held</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>Test {id}, with software {version}</source>
        <translation>Prüfung {id}, mit Software {version}</translation>
    </message>
    <message>
        <source>Rig: {rig}</source>
        <translation>Aufbau: {rig}</translation>
    </message>
    <message>
        <source>Recipe SHA-256: {digest}</source>
        <translation>SHA-256 des Rezepts: {digest}</translation>
    </message>
    <message>
        <source>Model SHA-256: {digest}</source>
        <translation>SHA-256 des Modells: {digest}</translation>
    </message>
    <message>
        <source>Feature selector</source>
        <translation>Merkmalsselektor</translation>
    </message>
    <message>
        <source>Share of the features kept</source>
        <translation>Anteil behaltener Merkmale</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert (Seed)</translation>
    </message>
    <message>
        <source>Highest bound on false rejects (0.03 is 3 %)</source>
        <translation>Höchste Obergrenze für Pseudofehler (0.03 = 3 %)</translation>
    </message>
    <message>
        <source>Highest bound on escapes (0.1 is 10 %)</source>
        <translation>Höchste Obergrenze für Schlupf (0.1 = 10 %)</translation>
    </message>
    <message>
        <source>Cut power above (A)</source>
        <translation>Abschalten über (A)</translation>
    </message>
    <message>
        <source>Most current that counts as off (A)</source>
        <translation>Höchster Strom, der als aus gilt (A)</translation>
    </message>
    <message>
        <source>Stalled if the current has not fallen after (s)</source>
        <translation>Blockiert, wenn der Strom nicht fällt nach (s)</translation>
    </message>
    <message>
        <source>Lowest supply (V)</source>
        <translation>Kleinste Versorgungsspannung (V)</translation>
    </message>
    <message>
        <source>Highest supply (V)</source>
        <translation>Größte Versorgungsspannung (V)</translation>
    </message>
    <message>
        <source>Pattern (a regular expression)</source>
        <translation>Muster (regulärer Ausdruck)</translation>
    </message>
    <message>
        <source>Each motor carries a serial number</source>
        <translation>Jeder Motor hat eine Seriennummer</translation>
    </message>
    <message>
        <source>Most powered attempts for one motor</source>
        <translation>Höchstzahl bestromter Versuche je Motor</translation>
    </message>
    <message>
        <source>Rest between attempts (s)</source>
        <translation>Pause zwischen Versuchen (s)</translation>
    </message>
    <message>
        <source>Stop after this many failures in a row (empty: never)</source>
        <translation>Stopp nach so vielen NIO in Folge (leer: nie)</translation>
    </message>
    <message>
        <source>Hours between reference checks (empty: none)</source>
        <translation>Stunden zwischen Referenzprüfungen (leer: keine)</translation>
    </message>
    <message>
        <source>Checking files</source>
        <translation>Dateien werden geprüft</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import läuft</translation>
    </message>
    <message>
        <source>Reading recordings</source>
        <translation>Aufzeichnungen werden gelesen</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messgrößen werden bestimmt</translation>
    </message>
    <message>
        <source>Searching C and gamma</source>
        <translation>Suche nach C und Gamma</translation>
    </message>
    <message>
        <source>Computing MIC</source>
        <translation>MIC wird berechnet</translation>
    </message>
    <message>
        <source>Validating on held-out motors</source>
        <translation>Validierung an zurückgehaltenen Motoren</translation>
    </message>
    <message>
        <source>Validating without the shifted lot</source>
        <translation>Validierung ohne das verschobene Los</translation>
    </message>
    <message>
        <source>Leaving each fault out</source>
        <translation>Jeder Fehler wird einmal ausgelassen</translation>
    </message>
    <message>
        <source>Replaying stored tests</source>
        <translation>Prüfungen werden neu bewertet</translation>
    </message>
    <message>
        <source>Measuring {} s tests</source>
        <translation>Messung mit {} s Prüfdauer</translation>
    </message>
    <message>
        <source>Validating {} s tests</source>
        <translation>Validierung mit {} s Prüfdauer</translation>
    </message>
    <message>
        <source>Validating with {}</source>
        <translation>Validierung mit {}</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Folder:</source>
        <translation>Ordner:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Zeigen:</translation>
    </message>
</context>
<context>
    <name>model</name>
    <message>
        <source>live</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>live, provisional</source>
        <translation>aktiv, vorläufig</translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation>Schattenbetrieb</translation>
    </message>
    <message>
        <source>retired</source>
        <translation>abgelöst</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>Kandidat</translation>
    </message>
</context>
<context>
    <name>reason</name>
    <message>
        <source>Why? This goes into the audit log.</source>
        <translation>Grund? Er kommt in den Audit-Trail.</translation>
    </message>
</context>
<context>
    <name>share</name>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>stock</name>
    <message>
        <source>Nothing is labelled yet. Record or import good motors first.</source>
        <translation>Noch nichts gelabelt. Zuerst gute Motoren aufzeichnen oder importieren.</translation>
    </message>
    <message>
        <source>A release needs at least {count} more good motors.</source>
        <translation>Für eine Freigabe fehlen mindestens {count} gute Motoren.</translation>
    </message>
    <message>
        <source>To bound escapes, it needs at least {count} more bad ones.</source>
        <translation>Um den Schlupf abzusichern, fehlen mindestens {count} schlechte.</translation>
    </message>
    <message>
        <source>These may be enough for a release. Training will tell.</source>
        <translation>Das kann für eine Freigabe reichen. Das Training zeigt es.</translation>
    </message>
    <message>
        <source>{count} recordings have no motor id.</source>
        <translation>{count} Aufzeichnungen haben keine Motor-ID.</translation>
    </message>
</context>
</TS>

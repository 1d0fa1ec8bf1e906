<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AuditStep</name>
    <message>
        <source>Every change to this station. Entries cannot be edited or removed.</source>
        <translation>Todos los cambios de esta estación. Las entradas no se pueden editar ni borrar.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Select an entry to read all of it.</source>
        <translation>Seleccione una entrada para leerla completa.</translation>
    </message>
</context>
<context>
    <name>CandidateBox</name>
    <message>
        <source>No model yet: train one first</source>
        <translation>Aún no hay modelo: entrene uno</translation>
    </message>
</context>
<context>
    <name>CapabilityScreen</name>
    <message>
        <source>The latest {most} motors at most, rejects included. An index needs {fewest}.</source>
        <translation>Como máximo los últimos {most} motores, rechazos incluidos. Un índice requiere {fewest}.</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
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
        <translation>Motores</translation>
    </message>
    <message>
        <source>No motors match.</source>
        <translation>Ningún motor coincide.</translation>
    </message>
    <message>
        <source>Dashed: the model&apos;s learned limits, which are no specification. Set fixed limits in the recipe for a Cpk that a customer can use.</source>
        <translation>A trazos: los límites aprendidos por el modelo, que no son una especificación. Defina límites fijos en la receta para un Cpk válido ante el cliente.</translation>
    </message>
    <message>
        <source>Dashed: the recipe&apos;s fixed limits.</source>
        <translation>A trazos: los límites fijos de la receta.</translation>
    </message>
    <message>
        <source>No limits.</source>
        <translation>Sin límites.</translation>
    </message>
</context>
<context>
    <name>ChecksScreen</name>
    <message>
        <source>To check a reference motor, scan and test it like any other.</source>
        <translation>Para verificar un motor patrón, escanéelo y pruébelo como cualquier otro.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Lift the stop…</source>
        <translation>Levantar la parada…</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>N.º de serie</translation>
    </message>
    <message>
        <source>Known as</source>
        <translation>Conocido como</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Verificado</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>Retirar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Stops: after {count} failures in a row</source>
        <translation>Paradas: tras {count} rechazos seguidos</translation>
    </message>
    <message>
        <source>Reference motors: due every {hours:g} hours</source>
        <translation>Motores patrón: cada {hours:g} horas</translation>
    </message>
    <message>
        <source>Stops: the recipe sets none for a run of failures</source>
        <translation>Paradas: ninguna por rechazos seguidos en la receta</translation>
    </message>
    <message>
        <source>Reference motors: the recipe sets no schedule</source>
        <translation>Motores patrón: sin intervalo en la receta</translation>
    </message>
    <message>
        <source>Lifted</source>
        <translation>Levantada</translation>
    </message>
    <message>
        <source>IN FORCE</source>
        <translation>VIGENTE</translation>
    </message>
    <message>
        <source>DUE</source>
        <translation>PENDIENTE</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Passed between the last good reference check and a failed one: {count}</source>
        <translation>Aprobados entre la última verificación correcta y una fallida: {count}</translation>
    </message>
    <message>
        <source>Wrote {file}.</source>
        <translation>Se guardó {file}.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Production may go on. After a failed check, the references are due first.</source>
        <translation>La producción puede seguir. Tras una verificación fallida, primero hay que probar los patrones.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Levantar</translation>
    </message>
    <message>
        <source>From now on {serial} only checks the station, and is never passed on.</source>
        <translation>Desde ahora {serial} solo verifica la estación y nunca sigue en la línea.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>{serial} will no longer check the station.</source>
        <translation>{serial} dejará de verificar la estación.</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Retirar</translation>
    </message>
</context>
<context>
    <name>CollectStep</name>
    <message>
        <source>Good motors alone are enough to begin with. Add bad ones as you find them.</source>
        <translation>Para empezar bastan motores buenos. Añada los malos según aparezcan.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Capturar</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Add a simulated lot, to practise</source>
        <translation>Añadir lote simulado para practicar</translation>
    </message>
    <message>
        <source>Record a motor at the station</source>
        <translation>Capturar un motor en la estación</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Importar archivos</translation>
    </message>
    <message>
        <source>Take tests from production</source>
        <translation>Tomar pruebas de producción</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>Motor type</source>
        <translation>Tipo de motor</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Recopilar</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Understand</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Try it first</source>
        <translation>Ensayar</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoría</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Usuarios</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Cerrar sesión</translation>
    </message>
</context>
<context>
    <name>DriftScreen</name>
    <message>
        <source>The latest good motors, against the first {count} that this model passed.</source>
        <translation>Los últimos motores buenos frente a los primeros {count} que aprobó este modelo.</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Motors, oldest first</source>
        <translation>Motores, del más antiguo al más reciente</translation>
    </message>
    <message>
        <source>Dots: each motor. Line: their running mean. Dashed: where it raises the alarm.</source>
        <translation>Puntos: cada motor. Línea: media móvil. A trazos: límite de alarma.</translation>
    </message>
    <message>
        <source>DRIFTED</source>
        <translation>DERIVA</translation>
    </message>
    <message>
        <source>Not watched</source>
        <translation>Sin vigilar</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Estable</translation>
    </message>
</context>
<context>
    <name>Gatekeeper</name>
    <message>
        <source>Sign in</source>
        <translation>Iniciar sesión</translation>
    </message>
</context>
<context>
    <name>GaugeReport</name>
    <message>
        <source>Measurement</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>R&amp;R</source>
        <translation>R&amp;R</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Repeatability</source>
        <translation>Repetibilidad</translation>
    </message>
    <message>
        <source>Reproducibility</source>
        <translation>Reproducibilidad</translation>
    </message>
    <message>
        <source>R&amp;R of tolerance</source>
        <translation>R&amp;R / tolerancia</translation>
    </message>
    <message>
        <source>Distinct categories</source>
        <translation>Categorías (ndc)</translation>
    </message>
    <message>
        <source>Sum of squares</source>
        <translation>Suma de cuadr.</translation>
    </message>
    <message>
        <source>Mean square</source>
        <translation>Cuadr. medio</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>DF</source>
        <translation>GL</translation>
    </message>
    <message>
        <source>Acceptable</source>
        <translation>Aceptable</translation>
    </message>
    <message>
        <source>Marginal</source>
        <translation>Marginal</translation>
    </message>
    <message>
        <source>Unacceptable</source>
        <translation>Inaceptable</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operadores</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>Interacción</translation>
    </message>
    <message>
        <source>Shares are of the total standard deviation. R&amp;R under 10 % is acceptable, and up to 30 % marginal. The share of tolerance needs both fixed limits in the recipe.</source>
        <translation>Los porcentajes son de la desviación estándar total. Un R&amp;R inferior al 10 % es aceptable, y hasta el 30 % marginal. El porcentaje de tolerancia requiere ambos límites fijos en la receta.</translation>
    </message>
    <message>
        <source>The interaction is weak, and counts as repeatability.</source>
        <translation>La interacción es débil y cuenta como repetibilidad.</translation>
    </message>
</context>
<context>
    <name>GaugeScreen</name>
    <message>
        <source>How much of a measurement&apos;s spread comes from the station and its operators. These runs stay out of yield and training.</source>
        <translation>Cuánta dispersión de una medida procede de la estación y sus operadores. Estas pruebas no cuentan para el rendimiento ni el entrenamiento.</translation>
    </message>
    <message>
        <source>Plan a new study</source>
        <translation>Planificar otro estudio</translation>
    </message>
    <message>
        <source>Begin the study</source>
        <translation>Iniciar el estudio</translation>
    </message>
    <message>
        <source>Serials, one on a line. Take ten motors that span the usual spread.</source>
        <translation>Números de serie, uno por línea. Tome diez motores que cubran la dispersión habitual.</translation>
    </message>
    <message>
        <source>Operators, one on a line. Three are usual.</source>
        <translation>Operadores, uno por línea. Lo habitual son tres.</translation>
    </message>
    <message>
        <source>Trials of each motor by each operator</source>
        <translation>Repeticiones por motor y operador</translation>
    </message>
    <message>
        <source>START  (F5)</source>
        <translation>INICIAR  (F5)</translation>
    </message>
    <message>
        <source>Stop  (Esc)</source>
        <translation>Parar  (Esc)</translation>
    </message>
    <message>
        <source>Take the motor out and seat it afresh for each run, and keep hands clear.</source>
        <translation>Saque el motor y vuelva a colocarlo en cada prueba. No acerque las manos.</translation>
    </message>
    <message>
        <source>Run {run} of {runs}, in trial {trial}</source>
        <translation>Prueba {run} de {runs}, repetición {trial}</translation>
    </message>
    <message>
        <source>{operator}: put {part} into nest 1, and press Start.</source>
        <translation>{operator}: coloque {part} en el nido 1 y pulse Iniciar.</translation>
    </message>
    <message>
        <source>The motor is powered. Keep your hands clear.</source>
        <translation>Motor con tensión. ¡No acerque las manos!</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>as in the file</source>
        <translation>según el archivo</translation>
    </message>
    <message>
        <source>Choose recordings, a label sheet, or a folder with a subfolder for each label.</source>
        <translation>Elija capturas, una hoja de etiquetas o una carpeta con una subcarpeta por etiqueta.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Archivos…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>Muestreo (Hz)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Label for files with none</source>
        <translation>Etiqueta si no tienen</translation>
    </message>
    <message>
        <source>Import recordings</source>
        <translation>Importar capturas</translation>
    </message>
    <message>
        <source>Files: {count}. With a label: {labelled}. With a motor id: {named}.</source>
        <translation>Archivos: {count}. Con etiqueta: {labelled}. Con ID de motor: {named}.</translation>
    </message>
    <message>
        <source>The first: {seconds:.3g} s at {rate:g} Hz, peak {peak:.3g} {unit}.</source>
        <translation>El primero: {seconds:.3g} s a {rate:g} Hz, pico de {peak:.3g} {unit}.</translation>
    </message>
    <message>
        <source>Imported {new} recordings; {known} were there already.</source>
        <translation>{new} capturas importadas; {known} ya existían.</translation>
    </message>
</context>
<context>
    <name>LabelStep</name>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Only your labels train a model; the station&apos;s verdicts never do.</source>
        <translation>Solo sus etiquetas entrenan un modelo; los resultados de la estación, nunca.</translation>
    </message>
    <message>
        <source>All recordings</source>
        <translation>Todas las capturas</translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Sin etiquetar</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetadas</translation>
    </message>
    <message>
        <source>From production</source>
        <translation>De producción</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Excluidas</translation>
    </message>
    <message>
        <source>Find a serial, lot, label or fault</source>
        <translation>Buscar serie, lote, etiqueta o defecto</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>N.º de serie</translation>
    </message>
    <message>
        <source>Station said</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Label selected</source>
        <translation>Etiquetar selección</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Select rows to lay them over each other. Shift, Ctrl and Ctrl+A select many.</source>
        <translation>Seleccione filas para superponerlas. Con Shift, Ctrl y Ctrl+A, varias.</translation>
    </message>
    <message>
        <source>There is nothing here. Collect recordings first, or choose another list.</source>
        <translation>Aquí no hay nada. Recopile capturas o elija otra lista.</translation>
    </message>
    <message>
        <source>(excluded)</source>
        <translation>(excluida)</translation>
    </message>
    <message>
        <source>Recordings changed: {count}.</source>
        <translation>Capturas modificadas: {count}.</translation>
    </message>
</context>
<context>
    <name>MotorTypeStep</name>
    <message>
        <source>Each type has its own recipe and model. The defaults suit a small 12 V motor.</source>
        <translation>Cada tipo tiene su receta y su modelo. Los valores iniciales sirven para un motor pequeño de 12 V.</translation>
    </message>
    <message>
        <source>Name of a new type</source>
        <translation>Nombre del tipo nuevo</translation>
    </message>
    <message>
        <source>Add as a copy of this one</source>
        <translation>Añadir como copia</translation>
    </message>
    <message>
        <source>Save as a new version</source>
        <translation>Guardar nueva versión</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Unsaved changes: {count}</source>
        <translation>Cambios sin guardar: {count}</translation>
    </message>
    <message>
        <source>Saved. It counts from the next test.</source>
        <translation>Guardado. Se aplica desde la próxima prueba.</translation>
    </message>
</context>
<context>
    <name>OperatorPage</name>
    <message>
        <source>Nest {number}</source>
        <translation>Nido {number}</translation>
    </message>
    <message>
        <source>Lot (F6)</source>
        <translation>Lote (F6)</translation>
    </message>
    <message>
        <source>Operator (F7)</source>
        <translation>Operador (F7)</translation>
    </message>
    <message>
        <source>START  (F5)</source>
        <translation>INICIAR  (F5)</translation>
    </message>
    <message>
        <source>Stop  (Esc)</source>
        <translation>Parar  (Esc)</translation>
    </message>
    <message>
        <source>Scan or type the serial</source>
        <translation>Escanee el n.º de serie</translation>
    </message>
    <message>
        <source>Motor type (F2)</source>
        <translation>Tipo de motor (F2)</translation>
    </message>
    <message>
        <source>Load a motor, scan it and press Start.</source>
        <translation>Coloque un motor, escanéelo y pulse Iniciar.</translation>
    </message>
    <message>
        <source>Not in this test.</source>
        <translation>No entra en esta prueba.</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Menu (F1)</source>
        <translation>Menú (F1)</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Save a support bundle</source>
        <translation>Guardar paquete de soporte</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Saved as {file}. It holds no passwords.</source>
        <translation>Guardado como {file}. No contiene contraseñas.</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Time (s). Green: good motors</source>
        <translation>Tiempo (s). Verde: motores buenos</translation>
    </message>
    <message>
        <source>Spectrum while running (Hz, dB)</source>
        <translation>Espectro en marcha (Hz, dB)</translation>
    </message>
</context>
<context>
    <name>PlantLinks</name>
    <message>
        <source>PLC linked</source>
        <translation>PLC conectado</translation>
    </message>
    <message>
        <source>PLC silent</source>
        <translation>PLC sin respuesta</translation>
    </message>
    <message>
        <source>Plant: connecting</source>
        <translation>Planta: conectando</translation>
    </message>
    <message>
        <source>Plant offline, {count} waiting</source>
        <translation>Planta sin conexión, {count} en espera</translation>
    </message>
    <message>
        <source>Plant: holds not checked</source>
        <translation>Planta: retenciones sin comprobar</translation>
    </message>
    <message>
        <source>Plant: sending {count}</source>
        <translation>Planta: enviando {count}</translation>
    </message>
    <message>
        <source>Plant online</source>
        <translation>Planta en línea</translation>
    </message>
</context>
<context>
    <name>QualityPage</name>
    <message>
        <source>This station</source>
        <translation>Esta estación</translation>
    </message>
    <message>
        <source>Yield and faults</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>Capability</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Station checks</source>
        <translation>Verificaciones</translation>
    </message>
    <message>
        <source>Gauge study</source>
        <translation>Estudio R y R</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Almacenamiento</translation>
    </message>
</context>
<context>
    <name>ReasonDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>RecipeForm</name>
    <message>
        <source>They hold beside the learned limits. Leave one empty for none.</source>
        <translation>Se aplican junto con los límites aprendidos. Vacío: sin límite.</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message>
        <source>Serial number</source>
        <translation>Número de serie</translation>
    </message>
    <message>
        <source>Nest {number}</source>
        <translation>Nido {number}</translation>
    </message>
    <message>
        <source>Stop  (Esc)</source>
        <translation>Parar  (Esc)</translation>
    </message>
    <message>
        <source>The motor is powered. Keep your hands clear.</source>
        <translation>Motor con tensión. ¡No acerque las manos!</translation>
    </message>
</context>
<context>
    <name>ReleaseStep</name>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>A released model judges from the next test on. Error rates are upper bounds.</source>
        <translation>Un modelo liberado evalúa desde la próxima prueba. Las tasas de error son cotas superiores.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Apto</translation>
    </message>
    <message>
        <source>Good rejected</source>
        <translation>Falso rechazo</translation>
    </message>
    <message>
        <source>Bad passed</source>
        <translation>Escapes</translation>
    </message>
    <message>
        <source>Test (s)</source>
        <translation>Prueba (s)</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadido</translation>
    </message>
    <message>
        <source>Name that operators see</source>
        <translation>Nombre que ven los operadores</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>Guardar en archivo…</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>Añadir de archivo…</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>Añadir un modelo</translation>
    </message>
    <message>
        <source>Run known motor</source>
        <translation>Probar motor conocido</translation>
    </message>
    <message>
        <source>Accept the rig</source>
        <translation>Aceptar el banco</translation>
    </message>
    <message>
        <source>The live model is new to this rig. Run a known good and a known bad motor on each nest.</source>
        <translation>El modelo activo es nuevo en este banco. Pruebe en cada nido un motor bueno y uno malo conocidos.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Guardado como {file}.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>, simulated</source>
        <translation>, simulado</translation>
    </message>
    <message>
        <source>{name} is live, as provisional.</source>
        <translation>{name} está activo, como provisional.</translation>
    </message>
    <message>
        <source>{name} is live.</source>
        <translation>{name} está activo.</translation>
    </message>
    <message>
        <source>No released model is live now.</source>
        <translation>Ahora no hay ningún modelo liberado activo.</translation>
    </message>
    <message>
        <source>The model that was live before takes over from the next test. If there was none, real motors are then only recorded, and not judged.</source>
        <translation>El modelo activo anterior vuelve a aplicarse desde la próxima prueba. Si no lo hubo, los motores reales solo se registran, sin evaluarse.</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>Guardar el modelo</translation>
    </message>
    <message>
        <source>The rig is accepted.</source>
        <translation>El banco está aceptado.</translation>
    </message>
</context>
<context>
    <name>ResultsTable</name>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>N.º de serie</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nido</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>HELD ({verdict})</source>
        <translation>RETENIDO ({verdict})</translation>
    </message>
</context>
<context>
    <name>RigPage</name>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>&amp;Check again</source>
        <translation>&amp;Comprobar de nuevo</translation>
    </message>
    <message>
        <source>&amp;Power each nest for 0.3 s</source>
        <translation>&amp;Energizar cada nido 0.3 s</translation>
    </message>
    <message>
        <source>&amp;Unlock repaired nests</source>
        <translation>&amp;Desbloquear nidos reparados</translation>
    </message>
    <message>
        <source>Stop  (Esc)</source>
        <translation>Parar  (Esc)</translation>
    </message>
    <message>
        <source>Powering a nest clicks its relay and, with a motor in it, measures polarity and relay delay. The motor will turn.</source>
        <translation>Al energizar un nido se acciona su relé y, si tiene un motor, se miden la polaridad y el retardo del relé. Atención: ¡el motor girará!</translation>
    </message>
    <message>
        <source>Rig check</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
</context>
<context>
    <name>SearchForm</name>
    <message>
        <source>Scan or type a serial</source>
        <translation>Escanee o escriba la serie</translation>
    </message>
    <message>
        <source>Any lot</source>
        <translation>Todos los lotes</translation>
    </message>
    <message>
        <source>From, as 2026-03-31 14:00</source>
        <translation>Desde, p. ej. 2026-03-31 14:00</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Held motors only</source>
        <translation>Solo retenidos</translation>
    </message>
    <message>
        <source>Any verdict</source>
        <translation>Todo resultado</translation>
    </message>
    <message>
        <source>Any fault</source>
        <translation>Todo defecto</translation>
    </message>
    <message>
        <source>No current</source>
        <translation>Sin corriente</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>SearchScreen</name>
    <message>
        <source>Every test on this station, of every motor type, newest first.</source>
        <translation>Todas las pruebas de esta estación, de todos los tipos, las más recientes primero.</translation>
    </message>
    <message>
        <source>Clear the motor…</source>
        <translation>Desbloquear motor…</translation>
    </message>
    <message>
        <source>Motor certificate…</source>
        <translation>Certificado de motor…</translation>
    </message>
    <message>
        <source>Lot certificate…</source>
        <translation>Certificado de lote…</translation>
    </message>
    <message>
        <source>Tests: {count}</source>
        <translation>Pruebas: {count}</translation>
    </message>
    <message>
        <source>The newest {count}; an export has them all</source>
        <translation>Las últimas {count}; la exportación incluye todas</translation>
    </message>
    <message>
        <source>Cleared by {name} at {time}: {why}</source>
        <translation>Desbloqueado por {name} el {time}: {why}</translation>
    </message>
    <message>
        <source>Operator: {name}</source>
        <translation>Operador: {name}</translation>
    </message>
    <message>
        <source>No waveform is stored.</source>
        <translation>No hay curva guardada.</translation>
    </message>
    <message>
        <source>This ends any hold on {serial} and allows it its attempts again. If its last verdict was PASS, it may then be shipped.</source>
        <translation>Esto levanta la retención de {serial}, si la tiene, y le devuelve sus intentos. Si su último resultado fue PASA, podrá enviarse.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Save the certificate</source>
        <translation>Guardar el certificado</translation>
    </message>
    <message>
        <source>Wrote {file}. Print it from the browser.</source>
        <translation>Se guardó {file}. Imprímalo desde el navegador.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export the tests found</source>
        <translation>Exportar las pruebas encontradas</translation>
    </message>
    <message>
        <source>Table as {format}…</source>
        <translation>Tabla como {format}…</translation>
    </message>
    <message>
        <source>Recordings as {format}…</source>
        <translation>Capturas como {format}…</translation>
    </message>
    <message>
        <source>Wrote {tests} tests to {file}.</source>
        <translation>Se guardaron {tests} pruebas en {file}.</translation>
    </message>
    <message>
        <source>Left out {left_out}: cut short, or with no waveform.</source>
        <translation>Se omitieron {left_out}: interrumpidas o sin curva.</translation>
    </message>
</context>
<context>
    <name>Selection</name>
    <message>
        <source>Any station</source>
        <translation>Todas las estaciones</translation>
    </message>
    <message>
        <source>Any lot</source>
        <translation>Todos los lotes</translation>
    </message>
    <message>
        <source>This shift</source>
        <translation>Este turno</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>Últimas 24 horas</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
</context>
<context>
    <name>SerialField</name>
    <message>
        <source>Too early: scan again</source>
        <translation>Muy pronto: repita</translation>
    </message>
</context>
<context>
    <name>SettingsStep</name>
    <message>
        <source>The rig, as in station.toml. Rig check lists the ports and devices that it can find.</source>
        <translation>El banco, como en station.toml. Diagnóstico muestra los puertos y dispositivos que encuentra.</translation>
    </message>
    <message>
        <source>Check and save</source>
        <translation>Comprobar y guardar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Saved. Close the station and open it again to use them.</source>
        <translation>Guardado. Cierre la estación y vuelva a abrirla para aplicarlos.</translation>
    </message>
</context>
<context>
    <name>SignInForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Código de recuperación</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Repetir contraseña</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Engineers and administrators only. Testing needs no account.</source>
        <translation>Solo ingenieros y administradores. Para probar no hace falta cuenta.</translation>
    </message>
    <message>
        <source>Create the first administrator</source>
        <translation>Crear el primer administrador</translation>
    </message>
    <message>
        <source>There is no default password. Choose one of at least 8 characters.</source>
        <translation>No hay contraseña predeterminada. Elija una de al menos 8 caracteres.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Choose a new password</source>
        <translation>Elija una contraseña nueva</translation>
    </message>
    <message>
        <source>The first administrator was given a recovery code. For any other account, ask an administrator.</source>
        <translation>El primer administrador recibió un código de recuperación. Para otras cuentas, acuda a un administrador.</translation>
    </message>
    <message>
        <source>Set password</source>
        <translation>Fijar contraseña</translation>
    </message>
    <message>
        <source>Keep this recovery code</source>
        <translation>Guarde este código de recuperación</translation>
    </message>
    <message>
        <source>It is your way back in after a lost password, and is shown only now.</source>
        <translation>Le permite entrar si pierde la contraseña, y solo se muestra ahora.</translation>
    </message>
    <message>
        <source>I have written it down</source>
        <translation>Ya lo anoté</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Lost password</source>
        <translation>Olvidé la contraseña</translation>
    </message>
</context>
<context>
    <name>SimulationStrip</name>
    <message>
        <source>Any, by chance</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>The current is simulated. No real motor is judged.</source>
        <translation>La corriente es simulada. No se evalúa ningún motor real.</translation>
    </message>
    <message>
        <source>The current is simulated, but the relays really switch.</source>
        <translation>La corriente es simulada, ¡pero los relés conmutan de verdad!</translation>
    </message>
    <message>
        <source>SIMULATION</source>
        <translation>SIMULACIÓN</translation>
    </message>
    <message>
        <source>Next motor (F3)</source>
        <translation>Próximo motor (F3)</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>There is more: point here to read it all.</source>
        <translation>Hay más: ponga el puntero aquí para leerlo todo.</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Procesando</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Autorizar excepción</translation>
    </message>
</context>
<context>
    <name>StepMenu</name>
    <message>
        <source>Motor type</source>
        <translation>Tipo de motor</translation>
    </message>
</context>
<context>
    <name>StorageScreen</name>
    <message>
        <source>The records are in {folder}.</source>
        <translation>Los registros están en {folder}.</translation>
    </message>
    <message>
        <source>Days left, at the last week&apos;s pace</source>
        <translation>Días restantes, al ritmo semanal</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Reserve: no test starts below it</source>
        <translation>Reserva: con menos no se prueba</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Off. Every waveform is kept for good.</source>
        <translation>Desactivada. Todas las curvas se conservan para siempre.</translation>
    </message>
    <message>
        <source>The waveforms of plain passes go after {days} days. Their records stay, and so does every waveform that is failed, labelled or yet to reach the plant.</source>
        <translation>Las curvas de los aprobados normales se borran a los {days} días. Sus registros se conservan, igual que toda curva rechazada, etiquetada o pendiente de enviar a la planta.</translation>
    </message>
    <message>
        <source>One file with the records, accounts, models, recipes and settings. Testing goes on meanwhile. To restore it, close the station and run: motor-station restore FILE</source>
        <translation>Un archivo con registros, cuentas, modelos, recetas y ajustes. Las pruebas siguen mientras tanto. Para restaurarlo, cierre la estación y ejecute: motor-station restore FILE</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Hacer copia…</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>Purga de curvas</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Wrote {file}.</source>
        <translation>Se guardó {file}.</translation>
    </message>
    <message>
        <source>Save the backup</source>
        <translation>Guardar la copia de seguridad</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>N.º de serie</translation>
    </message>
    <message>
        <source>Nest: serial</source>
        <translation>Nido: serie</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Pasan</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>No pasan</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Sin evaluar</translation>
    </message>
    <message>
        <source>First pass</source>
        <translation>FPY</translation>
    </message>
    <message>
        <source>This shift, since {time}</source>
        <translation>Este turno, desde las {time}</translation>
    </message>
    <message>
        <source>HELD</source>
        <translation>RETENIDO</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>Start-up (s)</source>
        <translation>Arranque (s)</translation>
    </message>
    <message>
        <source>Running (s). Green: good motors</source>
        <translation>Marcha (s). Verde: motores buenos</translation>
    </message>
    <message>
        <source>Current (A)</source>
        <translation>Corriente (A)</translation>
    </message>
</context>
<context>
    <name>TrainStep</name>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>This makes a candidate from the labelled recordings. Testing goes on meanwhile.</source>
        <translation>Crea un candidato con las capturas etiquetadas. Las pruebas siguen mientras tanto.</translation>
    </message>
    <message>
        <source>Guarded: also fails faults that it was not taught</source>
        <translation>Protegido: rechaza también defectos no aprendidos</translation>
    </message>
    <message>
        <source>The paper&apos;s: the classifier alone, for comparison</source>
        <translation>El del artículo: solo el clasificador, para comparar</translation>
    </message>
    <message>
        <source>Each recording with no motor id is of a different motor</source>
        <translation>Cada captura sin ID de motor es de un motor distinto</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Test length (s)</source>
        <translation>Duración de la prueba (s)</translation>
    </message>
    <message>
        <source>Labelled motors: {good} good, {bad} bad.</source>
        <translation>Motores etiquetados: {good} buenos, {bad} malos.</translation>
    </message>
    <message>
        <source>Candidate {number} is fit for release.</source>
        <translation>El candidato {number} es apto para liberar.</translation>
    </message>
    <message>
        <source>Candidate {number} is not fit for release.</source>
        <translation>El candidato {number} no es apto para liberar.</translation>
    </message>
</context>
<context>
    <name>TryStep</name>
    <message>
        <source>Replay stored tests, or let a candidate judge new ones in shadow. No verdict changes.</source>
        <translation>Reevalúe pruebas guardadas o deje que un candidato evalúe las nuevas en paralelo. Ningún resultado cambia.</translation>
    </message>
    <message>
        <source>With the unsaved limits under Motor type</source>
        <translation>Con los límites sin guardar de Tipo de motor</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reevaluar</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>N.º de serie</translation>
    </message>
    <message>
        <source>Your label</source>
        <translation>Su etiqueta</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Era</translation>
    </message>
    <message>
        <source>Would be</source>
        <translation>Sería</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Latest tests</source>
        <translation>Últimas pruebas</translation>
    </message>
    <message>
        <source>End the shadowing</source>
        <translation>Terminar el paralelo</translation>
    </message>
    <message>
        <source>Run in shadow</source>
        <translation>Evaluar en paralelo</translation>
    </message>
    <message>
        <source>Press Replay to list the verdicts that would change.</source>
        <translation>Pulse Reevaluar para ver los resultados que cambiarían.</translation>
    </message>
    <message>
        <source>In shadow, it has disagreed on {changed} of {count} tests.</source>
        <translation>En paralelo, discrepó en {changed} de {count} pruebas.</translation>
    </message>
    <message>
        <source>{changed} of {count} verdicts would change.</source>
        <translation>Cambiarían {changed} de {count} resultados.</translation>
    </message>
</context>
<context>
    <name>UnderstandStep</name>
    <message>
        <source>How the model did on motors that it was not trained on, and what it looks at.</source>
        <translation>Cómo le fue al modelo con motores ajenos al entrenamiento y en qué se fija.</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selector</translation>
    </message>
    <message>
        <source>Good rejected</source>
        <translation>Falso rechazo</translation>
    </message>
    <message>
        <source>Bad passed</source>
        <translation>Escapes</translation>
    </message>
    <message>
        <source>Named rightly</source>
        <translation>Bien identificados</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Compare selectors</source>
        <translation>Comparar selectores</translation>
    </message>
    <message>
        <source>GVFS study</source>
        <translation>Estudio GVFS</translation>
    </message>
    <message>
        <source>MIC study</source>
        <translation>Estudio MIC</translation>
    </message>
    <message>
        <source>Open to print</source>
        <translation>Abrir para imprimir</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Train a model first; its report then appears here.</source>
        <translation>Entrene primero un modelo; su informe aparecerá aquí.</translation>
    </message>
    <message>
        <source>Drawing the report…</source>
        <translation>Generando el informe…</translation>
    </message>
    <message>
        <source>Selectors</source>
        <translation>Selectores</translation>
    </message>
    <message>
        <source>To use one, choose it under Motor type, Training, and train again.</source>
        <translation>Para usar uno, elíjalo en Tipo de motor, Entrenamiento, y entrene de nuevo.</translation>
    </message>
</context>
<context>
    <name>UsersStep</name>
    <message>
        <source>Engineers change recipes, labels and models. Administrators also override, and keep users and settings. To end an account, set its role to Closed.</source>
        <translation>Los ingenieros cambian recetas, etiquetas y modelos. Los administradores además autorizan excepciones y gestionan usuarios y ajustes. Para dar de baja una cuenta, asígnele el rol Desactivado.</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>Ingeniero</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>Administrador</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nueva contraseña</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Repetir contraseña</translation>
    </message>
    <message>
        <source>Add user</source>
        <translation>Añadir usuario</translation>
    </message>
    <message>
        <source>Set password</source>
        <translation>Fijar contraseña</translation>
    </message>
    <message>
        <source>Set role</source>
        <translation>Asignar rol</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Hecho.</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>READY</source>
        <translation>LISTO</translation>
    </message>
    <message>
        <source>The motor is powered. Keep your hands clear.</source>
        <translation>Motor con tensión. ¡No acerque las manos!</translation>
    </message>
    <message>
        <source>TESTING</source>
        <translation>PROBANDO</translation>
    </message>
    <message>
        <source>NOT STARTED</source>
        <translation>NO INICIADA</translation>
    </message>
    <message>
        <source>As expected. Put the reference motor back in its place.</source>
        <translation>Según lo esperado. Devuelva el motor patrón a su sitio.</translation>
    </message>
    <message>
        <source>The reference motor was misjudged. Call an engineer.</source>
        <translation>El motor patrón se evaluó mal. Llame a un ingeniero.</translation>
    </message>
    <message>
        <source>This attempt found no fault, but an earlier one did.</source>
        <translation>Este intento no halló defectos, pero uno anterior sí.</translation>
    </message>
    <message>
        <source>Put the motor aside. Only an engineer can clear it.</source>
        <translation>Aparte el motor. Solo un ingeniero puede desbloquearlo.</translation>
    </message>
    <message>
        <source>HELD</source>
        <translation>RETENIDO</translation>
    </message>
    <message>
        <source>{fault}. Put the motor in the reject bin.</source>
        <translation>{fault}. Ponga el motor en la caja de rechazos.</translation>
    </message>
    <message>
        <source>Send the motor on, and load the next.</source>
        <translation>Pase el motor al puesto siguiente y coloque otro.</translation>
    </message>
    <message>
        <source>This test does not clear the motor.</source>
        <translation>Esta prueba no aprueba el motor.</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simulado</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>patrón</translation>
    </message>
    <message>
        <source>held</source>
        <translation>retenido</translation>
    </message>
    <message>
        <source>attempt {number}</source>
        <translation>intento {number}</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Whole plant</source>
        <translation>Toda la planta</translation>
    </message>
    <message>
        <source>Motor Station: SIMULATION</source>
        <translation>Motor Station: SIMULACIÓN</translation>
    </message>
    <message>
        <source>Motor Station</source>
        <translation>Motor Station</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Rig check</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>Admin</translation>
    </message>
    <message>
        <source>No model: tests are only recorded</source>
        <translation>Sin modelo: las pruebas solo se registran</translation>
    </message>
    <message>
        <source>Demonstration model, trained on simulated motors</source>
        <translation>Modelo de demostración, con motores simulados</translation>
    </message>
    <message>
        <source>Model: {name} (provisional)</source>
        <translation>Modelo: {name} (provisional)</translation>
    </message>
    <message>
        <source>Model: {name}</source>
        <translation>Modelo: {name}</translation>
    </message>
    <message>
        <source>The language changes when the job ends</source>
        <translation>El idioma cambia al acabar la tarea</translation>
    </message>
</context>
<context>
    <name>YieldScreen</name>
    <message>
        <source>Each motor counts once, by its first verdict. Retests do not count.</source>
        <translation>Cada motor cuenta una vez, por su primer resultado. Las repruebas no cuentan.</translation>
    </message>
    <message>
        <source>First-pass yield</source>
        <translation>Bien a la primera (FPY)</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazos</translation>
    </message>
    <message>
        <source>By shift</source>
        <translation>Por turno</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>Por lote</translation>
    </message>
    <message>
        <source>By nest</source>
        <translation>Por nido</translation>
    </message>
    <message>
        <source>By station</source>
        <translation>Por estación</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>Share of the rejects (%). Line: running total</source>
        <translation>Parte de los rechazos (%). Línea: acumulado</translation>
    </message>
    <message>
        <source>Nest {number}</source>
        <translation>Nido {number}</translation>
    </message>
    <message>
        <source>No lot</source>
        <translation>Sin lote</translation>
    </message>
    <message>
        <source>Commonest faults</source>
        <translation>Defectos más frecuentes</translation>
    </message>
    <message>
        <source>No rejects</source>
        <translation>Sin rechazos</translation>
    </message>
    <message>
        <source>No current</source>
        <translation>Sin corriente</translation>
    </message>
</context>
<context>
    <name>application</name>
    <message>
        <source>Motor Station cannot start</source>
        <translation>Motor Station no puede iniciarse</translation>
    </message>
</context>
<context>
    <name>catalogue</name>
    <message>
        <source>The model {model} has not been accepted on this rig ({rig}).</source>
        <translation>El modelo {model} no se ha aceptado en este banco ({rig}).</translation>
    </message>
    <message>
        <source>An engineer must run known motors on each nest as references, then accept the rig.</source>
        <translation>Un ingeniero debe probar motores conocidos como patrones en cada nido y luego aceptar el banco.</translation>
    </message>
    <message>
        <source>Nest {nest} has not judged a known good motor on this rig.</source>
        <translation>El nido {nest} no ha evaluado un motor bueno conocido en este banco.</translation>
    </message>
    <message>
        <source>Run one as a reference.</source>
        <translation>Pruebe uno como patrón.</translation>
    </message>
    <message>
        <source>Nest {nest} has not judged a known bad motor on this rig.</source>
        <translation>El nido {nest} no ha evaluado un motor malo conocido en este banco.</translation>
    </message>
    <message>
        <source>Nest {nest} misjudged the reference motor {serial}.</source>
        <translation>El nido {nest} evaluó mal el motor patrón {serial}.</translation>
    </message>
    <message>
        <source>Mend the rig and run that motor again, or train a model on this rig.</source>
        <translation>Repare el banco y pruebe de nuevo ese motor, o entrene un modelo en este banco.</translation>
    </message>
    <message>
        <source>The model {model} is accepted on this rig.</source>
        <translation>El modelo {model} está aceptado en este banco.</translation>
    </message>
    <message>
        <source>Serial port {port}: {description}</source>
        <translation>Puerto serie {port}: {description}</translation>
    </message>
    <message>
        <source>No serial ports were found.</source>
        <translation>No se encontraron puertos serie.</translation>
    </message>
    <message>
        <source>NI device {device}: {product}</source>
        <translation>Dispositivo NI {device}: {product}</translation>
    </message>
    <message>
        <source>No NI devices were found.</source>
        <translation>No se encontraron dispositivos NI.</translation>
    </message>
    <message>
        <source>The settings in {folder} are valid.</source>
        <translation>Los ajustes de {folder} son válidos.</translation>
    </message>
    <message>
        <source>The recipe {recipe} is valid.</source>
        <translation>La receta {recipe} es válida.</translation>
    </message>
    <message>
        <source>DAQ: {rig}. Relay board: {relay}.</source>
        <translation>DAQ: {rig}. Placa de relés: {relay}.</translation>
    </message>
    <message>
        <source>There is no released model for {recipe}, so tests are only RECORDED.</source>
        <translation>No hay modelo liberado para {recipe}, así que las pruebas solo dan REGISTRADO.</translation>
    </message>
    <message>
        <source>The DAQ samples at {rate_hz:.6g} Hz; the recipe asks for {wanted_hz:.6g} Hz.</source>
        <translation>El DAQ muestrea a {rate_hz:.6g} Hz; la receta pide {wanted_hz:.6g} Hz.</translation>
    </message>
    <message>
        <source>Nest {nest}: offset {offset_ma:.1f} mA, noise {noise_ma:.1f} mA RMS.</source>
        <translation>Nido {nest}: offset de {offset_ma:.1f} mA, ruido de {noise_ma:.1f} mA RMS.</translation>
    </message>
    <message>
        <source>Nest {nest}: offset {offset_ma:.1f} mA, noise {noise_ma:.1f} mA RMS, which is too much.</source>
        <translation>Nido {nest}: offset de {offset_ma:.1f} mA, ruido de {noise_ma:.1f} mA RMS, que es excesivo.</translation>
    </message>
    <message>
        <source>Check the terminal mode, the ground, the shielding and the relay.</source>
        <translation>Revise el modo de terminales, la masa, el blindaje y el relé.</translation>
    </message>
    <message>
        <source>The supply is at {supply_v:.2f} V.</source>
        <translation>La alimentación está a {supply_v:.2f} V.</translation>
    </message>
    <message>
        <source>Nest {nest}: polarity is right, inrush {inrush_a:.2f} A, relay delay {delay_ms:.0f} ms.</source>
        <translation>Nido {nest}: polaridad correcta, pico de arranque de {inrush_a:.2f} A, retardo del relé de {delay_ms:.0f} ms.</translation>
    </message>
    <message>
        <source>Nest {nest}: the relay was switched, and no current flowed.</source>
        <translation>Nido {nest}: se accionó el relé y no circuló corriente.</translation>
    </message>
    <message>
        <source>Put a motor in the nest to measure polarity and relay delay.</source>
        <translation>Coloque un motor en el nido para medir la polaridad y el retardo del relé.</translation>
    </message>
    <message>
        <source>Nest {nest}: {cause}</source>
        <translation>Nido {nest}: {cause}</translation>
    </message>
    <message>
        <source>The name, or the password or code, is wrong.</source>
        <translation>El nombre, la contraseña o el código es incorrecto.</translation>
    </message>
    <message>
        <source>Try again. An administrator can set a new password for you.</source>
        <translation>Inténtelo de nuevo. Un administrador puede darle una contraseña nueva.</translation>
    </message>
    <message>
        <source>There were too many wrong tries.</source>
        <translation>Demasiados intentos fallidos.</translation>
    </message>
    <message>
        <source>Wait {seconds} s, then try again.</source>
        <translation>Espere {seconds} s e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>Su sesión está cerrada.</translation>
    </message>
    <message>
        <source>Sign in again.</source>
        <translation>Inicie sesión de nuevo.</translation>
    </message>
    <message>
        <source>This station has no accounts yet.</source>
        <translation>Esta estación aún no tiene cuentas.</translation>
    </message>
    <message>
        <source>Create the first administrator in the Admin tab, or with `motor-station user add`.</source>
        <translation>Cree el primer administrador en la pestaña Admin o con `motor-station user add`.</translation>
    </message>
    <message>
        <source>Only an administrator may do this.</source>
        <translation>Solo un administrador puede hacer esto.</translation>
    </message>
    <message>
        <source>Ask one to sign in.</source>
        <translation>Pida a uno que inicie sesión.</translation>
    </message>
    <message>
        <source>That would leave the station with no administrator.</source>
        <translation>La estación se quedaría sin administrador.</translation>
    </message>
    <message>
        <source>Make another one first.</source>
        <translation>Cree otro primero.</translation>
    </message>
    <message>
        <source>There is an account called {name} already.</source>
        <translation>Ya existe una cuenta llamada {name}.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Elija otro nombre.</translation>
    </message>
    <message>
        <source>There is no account called {name}.</source>
        <translation>No existe ninguna cuenta llamada {name}.</translation>
    </message>
    <message>
        <source>Check the list of users.</source>
        <translation>Revise la lista de usuarios.</translation>
    </message>
    <message>
        <source>The password is too short.</source>
        <translation>La contraseña es demasiado corta.</translation>
    </message>
    <message>
        <source>Use at least {length} characters.</source>
        <translation>Use al menos {length} caracteres.</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Las contraseñas no coinciden.</translation>
    </message>
    <message>
        <source>Type them again.</source>
        <translation>Escríbalas de nuevo.</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>Hace falta un nombre.</translation>
    </message>
    <message>
        <source>Give one of up to 64 characters.</source>
        <translation>Indique uno de hasta 64 caracteres.</translation>
    </message>
    <message>
        <source>The audit log needs a reason for this change.</source>
        <translation>La auditoría requiere un motivo para este cambio.</translation>
    </message>
    <message>
        <source>Say in a few words why you make it.</source>
        <translation>Explique en pocas palabras por qué lo hace.</translation>
    </message>
    <message>
        <source>{name} cannot be the name of a motor type.</source>
        <translation>{name} no puede ser el nombre de un tipo de motor.</translation>
    </message>
    <message>
        <source>Use up to 40 letters, digits, - and _, differing from other types in more than their case.</source>
        <translation>Use hasta 40 letras, cifras, - y _, y que no difiera de otros tipos solo en las mayúsculas.</translation>
    </message>
    <message>
        <source>A label is needed, and unknown is not one.</source>
        <translation>Hace falta una etiqueta, y unknown no lo es.</translation>
    </message>
    <message>
        <source>Give healthy, or name the fault.</source>
        <translation>Indique healthy o el nombre del defecto.</translation>
    </message>
    <message>
        <source>No recordings were chosen.</source>
        <translation>No se eligió ninguna captura.</translation>
    </message>
    <message>
        <source>Choose some first.</source>
        <translation>Elija alguna primero.</translation>
    </message>
    <message>
        <source>There is no change of labels to undo.</source>
        <translation>No hay cambios de etiquetas que deshacer.</translation>
    </message>
    <message>
        <source>No recording of {recipe} is labelled healthy yet.</source>
        <translation>Ninguna captura de {recipe} tiene aún la etiqueta healthy.</translation>
    </message>
    <message>
        <source>Collect or import good motors, and label them.</source>
        <translation>Recopile o importe motores buenos y etiquételos.</translation>
    </message>
    <message>
        <source>This test&apos;s waveform is no longer stored.</source>
        <translation>La curva de esta prueba ya no está guardada.</translation>
    </message>
    <message>
        <source>There is no model number {number}.</source>
        <translation>No existe el modelo número {number}.</translation>
    </message>
    <message>
        <source>See `motor-station model list`.</source>
        <translation>Consulte `motor-station model list`.</translation>
    </message>
    <message>
        <source>No model is released for {recipe}.</source>
        <translation>No hay modelo liberado para {recipe}.</translation>
    </message>
    <message>
        <source>Another model was released while this one was being checked.</source>
        <translation>Se liberó otro modelo mientras se comprobaba este.</translation>
    </message>
    <message>
        <source>Look at the list of models, then try again.</source>
        <translation>Revise la lista de modelos e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>The model is not fit for release.</source>
        <translation>El modelo no es apto para liberar.</translation>
    </message>
    <message>
        <source>The model&apos;s bound of {bound:.1%} is over the {allowed:.1%} of this station&apos;s release.{key}.</source>
        <translation>La cota del modelo, {bound:.1%}, supera el {allowed:.1%} de release.{key} en esta estación.</translation>
    </message>
    <message>
        <source>It passes {count} known bad motors that fail now: {serials}.</source>
        <translation>Aprueba {count} motores malos conocidos que ahora se rechazan: {serials}.</translation>
    </message>
    <message>
        <source>It gives ERROR for {count} known motors that are judged now: {serials}.</source>
        <translation>Da ERROR en {count} motores conocidos que ahora sí se evalúan: {serials}.</translation>
    </message>
    <message>
        <source>It rejects {count} known good motors, against {live} now. New ones: {serials}.</source>
        <translation>Rechaza {count} motores buenos conocidos, frente a {live} ahora. Nuevos: {serials}.</translation>
    </message>
    <message>
        <source>It loosens release.{key} from {was:.1%} to {allowed:.1%}.</source>
        <translation>Relaja release.{key} de {was:.1%} a {allowed:.1%}.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>An administrator may override this; the station then shows as provisional.</source>
        <translation>Un administrador puede autorizar una excepción; la estación figurará como provisional.</translation>
    </message>
    <message>
        <source>The job ended unexpectedly (status {status}), and changed nothing.</source>
        <translation>La tarea terminó de forma inesperada (estado {status}) y no cambió nada.</translation>
    </message>
    <message>
        <source>Try again. If it recurs, the station&apos;s log has its last words.</source>
        <translation>Inténtelo de nuevo. Si se repite, el log de la estación tiene sus últimos mensajes.</translation>
    </message>
    <message>
        <source>The job was cancelled.</source>
        <translation>La tarea se canceló.</translation>
    </message>
    <message>
        <source>The recipe {recipe} has only {count} versions.</source>
        <translation>La receta {recipe} solo tiene {count} versiones.</translation>
    </message>
    <message>
        <source>This page is still working.</source>
        <translation>Esta página sigue trabajando.</translation>
    </message>
    <message>
        <source>Wait until it ends, or cancel it.</source>
        <translation>Espere a que termine o cancele.</translation>
    </message>
    <message>
        <source>{key}: {value} could be read in two ways.</source>
        <translation>{key}: {value} es ambiguo.</translation>
    </message>
    <message>
        <source>{value} is not a number.</source>
        <translation>{value} no es un número.</translation>
    </message>
    <message>
        <source>Type one, or leave the field empty.</source>
        <translation>Escriba uno o deje el campo vacío.</translation>
    </message>
    <message>
        <source>This PC has no way to play sound.</source>
        <translation>Este PC no puede reproducir sonido.</translation>
    </message>
    <message>
        <source>Connect a speaker. On Linux, install PipeWire, PulseAudio or alsa-utils.</source>
        <translation>Conecte un altavoz. En Linux, instale PipeWire, PulseAudio o alsa-utils.</translation>
    </message>
    <message>
        <source>There is no file or folder {file}.</source>
        <translation>No existe el archivo o la carpeta {file}.</translation>
    </message>
    <message>
        <source>Check its name and place.</source>
        <translation>Revise su nombre y ubicación.</translation>
    </message>
    <message>
        <source>{file} is not a file.</source>
        <translation>{file} no es un archivo.</translation>
    </message>
    <message>
        <source>Give one recording file.</source>
        <translation>Indique un solo archivo de captura.</translation>
    </message>
    <message>
        <source>{file} cannot be read: {detail}.</source>
        <translation>No se puede leer {file}: {detail}.</translation>
    </message>
    <message>
        <source>Check that you may read it, and close any program that holds it open.</source>
        <translation>Compruebe que tiene permiso de lectura y cierre los programas que lo tengan abierto.</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <translation>{file} está vacío.</translation>
    </message>
    <message>
        <source>Copy it again, or record again.</source>
        <translation>Cópielo de nuevo o repita la captura.</translation>
    </message>
    <message>
        <source>{file} is too large: {size_mib:.0f} MiB unpacked, and the limit is {limit_mib} MiB.</source>
        <translation>{file} es demasiado grande: {size_mib:.0f} MiB descomprimido, y el límite es {limit_mib} MiB.</translation>
    </message>
    <message>
        <source>Split it, or save only the part that is needed.</source>
        <translation>Divídalo o guarde solo la parte necesaria.</translation>
    </message>
    <message>
        <source>{file} does not fit in this PC&apos;s memory, or states a size that it does not have.</source>
        <translation>{file} no cabe en la memoria de este PC, o declara un tamaño que no tiene.</translation>
    </message>
    <message>
        <source>{file} is not in a format that the station reads.</source>
        <translation>{file} no está en un formato que la estación lea.</translation>
    </message>
    <message>
        <source>Save it as one of: {choices}.</source>
        <translation>Guárdelo en uno de estos: {choices}.</translation>
    </message>
    <message>
        <source>{file} is damaged, cut off or not a {format} file: {detail}.</source>
        <translation>{file} está dañado, truncado o no es un archivo {format}: {detail}.</translation>
    </message>
    <message>
        <source>Copy or export it again.</source>
        <translation>Cópielo o expórtelo de nuevo.</translation>
    </message>
    <message>
        <source>{file} is cut off: it ends at byte {byte}, before its samples do.</source>
        <translation>{file} está truncado: termina en el byte {byte}, antes que sus muestras.</translation>
    </message>
    <message>
        <source>Copy it again once the program that writes it has finished.</source>
        <translation>Cópielo de nuevo cuando termine el programa que lo escribe.</translation>
    </message>
    <message>
        <source>{file} is empty of samples.</source>
        <translation>{file} no contiene muestras.</translation>
    </message>
    <message>
        <source>Check that the acquisition ran, and save it again.</source>
        <translation>Compruebe que la adquisición se ejecutó y guárdelo de nuevo.</translation>
    </message>
    <message>
        <source>{file} is not text, or is in an encoding that the station does not read.</source>
        <translation>{file} no es texto, o usa una codificación que la estación no lee.</translation>
    </message>
    <message>
        <source>Export it as CSV in UTF-8.</source>
        <translation>Expórtelo como CSV en UTF-8.</translation>
    </message>
    <message>
        <source>{file} holds pickled Python objects, which could run code and are never loaded.</source>
        <translation>{file} contiene objetos pickle de Python, que podrían ejecutar código y nunca se cargan.</translation>
    </message>
    <message>
        <source>Save plain numeric arrays.</source>
        <translation>Guarde matrices numéricas simples.</translation>
    </message>
    <message>
        <source>{file} holds no table of samples.</source>
        <translation>{file} no contiene una tabla de muestras.</translation>
    </message>
    <message>
        <source>Export the samples as rows of numbers. A label sheet needs a column headed `file`.</source>
        <translation>Exporte las muestras como filas de números. Una hoja de etiquetas necesita una columna `file`.</translation>
    </message>
    <message>
        <source>{file}, line {line}, column {column}: “{value}” is not a number.</source>
        <translation>{file}, línea {line}, columna {column}: «{value}» no es un número.</translation>
    </message>
    <message>
        <source>Export the recording again.</source>
        <translation>Exporte la captura de nuevo.</translation>
    </message>
    <message>
        <source>{file}, line {line}: the row has {found} cells, where the table has {expected}.</source>
        <translation>{file}, línea {line}: la fila tiene {found} celdas y la tabla {expected}.</translation>
    </message>
    <message>
        <source>{file} is cut off in line {line}.</source>
        <translation>{file} está truncado en la línea {line}.</translation>
    </message>
    <message>
        <source>Copy it again once the program that writes it has finished. If the line is whole, end it with a line break.</source>
        <translation>Cópielo de nuevo cuando termine el programa que lo escribe. Si la línea está completa, termínela con un salto de línea.</translation>
    </message>
    <message>
        <source>{file}, line {line}: the LVM header is damaged or cut off.</source>
        <translation>{file}, línea {line}: la cabecera LVM está dañada o truncada.</translation>
    </message>
    <message>
        <source>{file} has no channel {channel}.</source>
        <translation>{file} no tiene el canal {channel}.</translation>
    </message>
    <message>
        <source>Choose from: {choices}.</source>
        <translation>Elija entre: {choices}.</translation>
    </message>
    <message>
        <source>{file}: the channel {channel} has no samples.</source>
        <translation>{file}: el canal {channel} no tiene muestras.</translation>
    </message>
    <message>
        <source>Choose another channel; `motor-station inspect` lists them.</source>
        <translation>Elija otro canal; `motor-station inspect` los muestra.</translation>
    </message>
    <message>
        <source>{file} has several channels or runs: {choices}.</source>
        <translation>{file} tiene varios canales o pruebas: {choices}.</translation>
    </message>
    <message>
        <source>Name one with --channel, the manifest&apos;s `channel` column or the recipe&apos;s files.channel.</source>
        <translation>Indique uno con --channel, la columna `channel` del manifiesto o files.channel en la receta.</translation>
    </message>
    <message>
        <source>{file} does not state its sample rate.</source>
        <translation>{file} no indica su frecuencia de muestreo.</translation>
    </message>
    <message>
        <source>Give it with --rate-hz, the manifest&apos;s `rate_hz` column or the recipe&apos;s files.rate_hz.</source>
        <translation>Indíquela con --rate-hz, la columna `rate_hz` del manifiesto o files.rate_hz en la receta.</translation>
    </message>
    <message>
        <source>The sample rate cannot be {value}.</source>
        <translation>La frecuencia de muestreo no puede ser {value}.</translation>
    </message>
    <message>
        <source>Give a number of hertz above zero.</source>
        <translation>Indique un número de hercios mayor que cero.</translation>
    </message>
    <message>
        <source>The scale cannot be {value}.</source>
        <translation>La escala no puede ser {value}.</translation>
    </message>
    <message>
        <source>Give a number other than zero.</source>
        <translation>Indique un número distinto de cero.</translation>
    </message>
    <message>
        <source>The sampling is uneven: the usual step is {usual_ms:.4g} ms, but the one before sample {sample} is {step_ms:.4g} ms.</source>
        <translation>Muestreo irregular: el paso habitual es de {usual_ms:.4g} ms, pero el anterior a la muestra {sample} es de {step_ms:.4g} ms.</translation>
    </message>
    <message>
        <source>Record with a hardware clock, and check that no rows were lost.</source>
        <translation>Capture con reloj de hardware y compruebe que no se perdieron filas.</translation>
    </message>
    <message>
        <source>The sampling is uneven: time does not go forward at sample {sample}.</source>
        <translation>Muestreo irregular: el tiempo no avanza en la muestra {sample}.</translation>
    </message>
    <message>
        <source>Save each run in a file of its own, with its rows in order.</source>
        <translation>Guarde cada prueba en su propio archivo, con las filas en orden.</translation>
    </message>
    <message>
        <source>The sampling is uneven: the sample numbers skip or repeat at sample {sample}.</source>
        <translation>Muestreo irregular: la numeración salta o se repite en la muestra {sample}.</translation>
    </message>
    <message>
        <source>Check that no rows were lost, and record again.</source>
        <translation>Compruebe que no se perdieron filas y repita la captura.</translation>
    </message>
    <message>
        <source>{file}, line {line}: the channel {channel} has an empty cell among its samples.</source>
        <translation>{file}, línea {line}: el canal {channel} tiene una celda vacía entre sus muestras.</translation>
    </message>
    <message>
        <source>The file is cut off: its header states {stated} samples, and it holds {found}.</source>
        <translation>El archivo está truncado: su cabecera indica {stated} muestras y contiene {found}.</translation>
    </message>
    <message>
        <source>Copy it again. If you shortened it on purpose, correct the header.</source>
        <translation>Cópielo de nuevo. Si lo acortó a propósito, corrija la cabecera.</translation>
    </message>
    <message>
        <source>Channel {channel} is in volts, not amperes.</source>
        <translation>El canal {channel} está en voltios, no en amperios.</translation>
    </message>
    <message>
        <source>Give the amperes for each volt (1 / shunt ohms) with --scale, the manifest&apos;s `scale` column or the recipe&apos;s files.scale.</source>
        <translation>Indique los amperios por voltio (1 / ohmios del shunt) con --scale, la columna `scale` del manifiesto o files.scale en la receta.</translation>
    </message>
    <message>
        <source>Channel {channel} is in {unit}, and the recipe needs {wanted}.</source>
        <translation>El canal {channel} está en {unit} y la receta necesita {wanted}.</translation>
    </message>
    <message>
        <source>Choose another channel, or give a scale with --scale, the manifest&apos;s `scale` column or the recipe&apos;s files.scale.</source>
        <translation>Elija otro canal o indique una escala con --scale, la columna `scale` del manifiesto o files.scale en la receta.</translation>
    </message>
    <message>
        <source>An integer WAV file holds shares of full scale, not {wanted}.</source>
        <translation>Un WAV de enteros contiene fracciones del fondo de escala, no {wanted}.</translation>
    </message>
    <message>
        <source>Give the value of full scale with --scale, the manifest&apos;s `scale` column or the recipe&apos;s files.scale.</source>
        <translation>Indique el fondo de escala con --scale, la columna `scale` del manifiesto o files.scale en la receta.</translation>
    </message>
    <message>
        <source>{file} holds no recordings.</source>
        <translation>{file} no contiene capturas.</translation>
    </message>
    <message>
        <source>Give recording files, a manifest with rows, or a folder of either.</source>
        <translation>Indique archivos de captura, un manifiesto con filas o una carpeta que los contenga.</translation>
    </message>
    <message>
        <source>The label sheet {file} cannot be read: {detail}.</source>
        <translation>No se puede leer la hoja de etiquetas {file}: {detail}.</translation>
    </message>
    <message>
        <source>Save it again as CSV or xlsx.</source>
        <translation>Guárdela de nuevo como CSV o xlsx.</translation>
    </message>
    <message>
        <source>The label sheet {file} has no column headed `file`.</source>
        <translation>La hoja de etiquetas {file} no tiene una columna `file`.</translation>
    </message>
    <message>
        <source>Head the column of file names `file`, and that of labels `label`.</source>
        <translation>Titule `file` la columna de archivos y `label` la de etiquetas.</translation>
    </message>
    <message>
        <source>{file}, line {line}: two columns are headed `{column}`, and they differ.</source>
        <translation>{file}, línea {line}: dos columnas se titulan `{column}` y difieren.</translation>
    </message>
    <message>
        <source>Rename or remove one.</source>
        <translation>Renombre o elimine una.</translation>
    </message>
    <message>
        <source>{file}, line {line}: the row has more cells than the header.</source>
        <translation>{file}, línea {line}: la fila tiene más celdas que la cabecera.</translation>
    </message>
    <message>
        <source>Put quotes around a name or number that contains the separator.</source>
        <translation>Ponga entre comillas los nombres o números que contengan el separador.</translation>
    </message>
    <message>
        <source>{file}, line {line}: the row names no file.</source>
        <translation>{file}, línea {line}: la fila no indica ningún archivo.</translation>
    </message>
    <message>
        <source>Fill in its `file` cell, or remove the row.</source>
        <translation>Rellene su celda `file` o elimine la fila.</translation>
    </message>
    <message>
        <source>{file}, line {line}: there is no file {value}.</source>
        <translation>{file}, línea {line}: no existe el archivo {value}.</translation>
    </message>
    <message>
        <source>Correct the name, which is taken from the sheet&apos;s own folder, or remove the row.</source>
        <translation>Corrija el nombre, que es relativo a la carpeta de la hoja, o elimine la fila.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {value} is repeated from line {first}.</source>
        <translation>{file}, línea {line}: {value} ya figura en la línea {first}.</translation>
    </message>
    <message>
        <source>Remove one of the two rows.</source>
        <translation>Elimine una de las dos filas.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {column} is “{value}”, which is not a number.</source>
        <translation>{file}, línea {line}: {column} es «{value}», que no es un número.</translation>
    </message>
    <message>
        <source>Write a plain number, such as 10000 or 0.5.</source>
        <translation>Escriba un número simple, como 10000 o 0.5.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {column} is “{value}”, which may have decimals or thousands.</source>
        <translation>{file}, línea {line}: {column} es «{value}», que puede tener decimales o miles.</translation>
    </message>
    <message>
        <source>Write it with no thousands separator, and with more or fewer than three decimals.</source>
        <translation>Escríbalo sin separador de miles y con más o menos de tres decimales.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {column} cannot be {value}.</source>
        <translation>{file}, línea {line}: {column} no puede ser {value}.</translation>
    </message>
    <message>
        <source>A rate is above zero, and a scale is not zero.</source>
        <translation>La frecuencia debe ser mayor que cero, y la escala distinta de cero.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {column} is “{value}”.</source>
        <translation>{file}, línea {line}: {column} es «{value}».</translation>
    </message>
    <message>
        <source>Write true or false, or leave the cell empty.</source>
        <translation>Escriba true o false, o deje la celda vacía.</translation>
    </message>
    <message>
        <source>{file}, line {line}: the recording is marked as flawed: {value}</source>
        <translation>{file}, línea {line}: la captura está marcada como defectuosa: {value}</translation>
    </message>
    <message>
        <source>The `flaws` column is written by export. Record again, or empty the cell.</source>
        <translation>La columna `flaws` la escribe la exportación. Repita la captura o vacíe la celda.</translation>
    </message>
    <message>
        <source>Recordings with no label ({count}): {files}.</source>
        <translation>Capturas sin etiqueta ({count}): {files}.</translation>
    </message>
    <message>
        <source>Give a label sheet with `file` and `label` columns, or a folder with one subfolder a label.</source>
        <translation>Indique una hoja de etiquetas con las columnas `file` y `label`, o una carpeta con una subcarpeta por etiqueta.</translation>
    </message>
    <message>
        <source>No recording has the good label, `healthy`. The labels found are: {labels}.</source>
        <translation>Ninguna captura tiene la etiqueta de bueno, `healthy`. Etiquetas encontradas: {labels}.</translation>
    </message>
    <message>
        <source>Label good motors `healthy`, or list your word for good in the recipe&apos;s files.good_labels.</source>
        <translation>Etiquete los motores buenos como `healthy`, o añada su palabra para bueno a files.good_labels en la receta.</translation>
    </message>
    <message>
        <source>There is no export format {format}.</source>
        <translation>No existe el formato de exportación {format}.</translation>
    </message>
    <message>
        <source>The folder {folder} already holds an export.</source>
        <translation>La carpeta {folder} ya contiene una exportación.</translation>
    </message>
    <message>
        <source>Export to a new or empty folder.</source>
        <translation>Exporte a una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>{serial} differs only in capitals from the known motor {known}.</source>
        <translation>{serial} solo se distingue por las mayúsculas del motor conocido {known}.</translation>
    </message>
    <message>
        <source>Check Caps Lock, and enter it as {known}. If it is another motor, call an engineer.</source>
        <translation>Revise Bloq Mayús e introdúzcalo como {known}. Si es otro motor, llame a un ingeniero.</translation>
    </message>
    <message>
        <source>{file} cannot be written: {detail}.</source>
        <translation>No se puede escribir {file}: {detail}.</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free space.</source>
        <translation>Revise los permisos de la carpeta y el espacio libre.</translation>
    </message>
    <message>
        <source>The plot {file} cannot be written: {detail}.</source>
        <translation>No se puede escribir el gráfico {file}: {detail}.</translation>
    </message>
    <message>
        <source>{recipe} has no recording of {wanted}.</source>
        <translation>{recipe} no tiene ninguna captura de {wanted}.</translation>
    </message>
    <message>
        <source>`library list` shows what it has.</source>
        <translation>`library list` muestra las que tiene.</translation>
    </message>
    <message>
        <source>Put nothing between thousands. For decimals, use a point and more or fewer than three places.</source>
        <translation>No use separador de miles. Escriba los decimales con más o menos de tres cifras.</translation>
    </message>
    <message>
        <source>Give a .png, .svg or .pdf file in a folder that exists.</source>
        <translation>Indique un archivo .png, .svg o .pdf en una carpeta existente.</translation>
    </message>
    <message>
        <source>NI-DAQmx is not installed on this PC: install it from ni.com, then start the station again.</source>
        <translation>NI-DAQmx no está instalado en este PC: instálelo desde ni.com y vuelva a iniciar la estación.</translation>
    </message>
    <message>
        <source>The NI-DAQmx on this PC is too old.</source>
        <translation>El NI-DAQmx de este PC es demasiado antiguo.</translation>
    </message>
    <message>
        <source>Install a current version from ni.com.</source>
        <translation>Instale una versión actual desde ni.com.</translation>
    </message>
    <message>
        <source>This installation cannot reach an NI gRPC device server.</source>
        <translation>Esta instalación no puede conectar con un servidor de dispositivos NI gRPC.</translation>
    </message>
    <message>
        <source>Install motor-station with its grpc extra, or remove grpc_server from station.toml.</source>
        <translation>Instale motor-station con el extra grpc, o quite grpc_server de station.toml.</translation>
    </message>
    <message>
        <source>The NI gRPC device server does not answer properly ({detail}).</source>
        <translation>El servidor de dispositivos NI gRPC no responde correctamente ({detail}).</translation>
    </message>
    <message>
        <source>Check that it is running, the network cable, and grpc_server in station.toml.</source>
        <translation>Compruebe que está en marcha, el cable de red y grpc_server en station.toml.</translation>
    </message>
    <message>
        <source>There is no NI device {device}. Found: {choices}.</source>
        <translation>No existe el dispositivo NI {device}. Encontrados: {choices}.</translation>
    </message>
    <message>
        <source>Plug it in, or put the name that NI MAX shows for it in station.toml.</source>
        <translation>Conéctelo, o ponga en station.toml el nombre que muestra NI MAX.</translation>
    </message>
    <message>
        <source>NI-DAQmx does not know the device {device}.</source>
        <translation>NI-DAQmx no conoce el dispositivo {device}.</translation>
    </message>
    <message>
        <source>{device} is a device simulated by NI MAX, so it is connected to no motor.</source>
        <translation>{device} es un dispositivo simulado por NI MAX, así que no está conectado a ningún motor.</translation>
    </message>
    <message>
        <source>Put a real device&apos;s name in station.toml.</source>
        <translation>Ponga en station.toml el nombre de un dispositivo real.</translation>
    </message>
    <message>
        <source>{device} was unplugged or lost its power.</source>
        <translation>{device} se desconectó o se quedó sin alimentación.</translation>
    </message>
    <message>
        <source>Plug it in again, then repeat the test.</source>
        <translation>Vuelva a conectarlo y repita la prueba.</translation>
    </message>
    <message>
        <source>{device} sent no samples in time.</source>
        <translation>{device} no envió muestras a tiempo.</translation>
    </message>
    <message>
        <source>Check its cable, then repeat the test.</source>
        <translation>Revise su cable y repita la prueba.</translation>
    </message>
    <message>
        <source>{device} delivered only some of the samples.</source>
        <translation>{device} entregó solo parte de las muestras.</translation>
    </message>
    <message>
        <source>{device} lost samples because the PC did not collect them in time.</source>
        <translation>{device} perdió muestras porque el PC no las recogió a tiempo.</translation>
    </message>
    <message>
        <source>Close other programs, plug it in without a USB hub, then repeat the test.</source>
        <translation>Cierre otros programas, conéctelo sin hub USB y repita la prueba.</translation>
    </message>
    <message>
        <source>{device} finished its capture before the test was over.</source>
        <translation>{device} terminó la adquisición antes de acabar la prueba.</translation>
    </message>
    <message>
        <source>Close other programs that slow the PC down, then repeat the test.</source>
        <translation>Cierre los programas que ralenticen el PC y repita la prueba.</translation>
    </message>
    <message>
        <source>{device} is not sampling.</source>
        <translation>{device} no está muestreando.</translation>
    </message>
    <message>
        <source>Repeat the test.</source>
        <translation>Repita la prueba.</translation>
    </message>
    <message>
        <source>The relay lines of {device} are not connected to the station.</source>
        <translation>Las líneas de relé de {device} no están conectadas a la estación.</translation>
    </message>
    <message>
        <source>Check that the device is plugged in, then repeat the test.</source>
        <translation>Compruebe que el dispositivo está conectado y repita la prueba.</translation>
    </message>
    <message>
        <source>{device} is in use by another program.</source>
        <translation>Otro programa está usando {device}.</translation>
    </message>
    <message>
        <source>Close the other station, program or NI MAX test panel, then repeat the test.</source>
        <translation>Cierre la otra estación, el programa o el panel de pruebas de NI MAX y repita la prueba.</translation>
    </message>
    <message>
        <source>{device} has no such input or line. NI-DAQmx says: {detail}</source>
        <translation>{device} no tiene esa entrada o línea. NI-DAQmx indica: {detail}</translation>
    </message>
    <message>
        <source>Correct the nests&apos; inputs, daq.supply_input or relay.lines in station.toml.</source>
        <translation>Corrija las entradas de los nidos, daq.supply_input o relay.lines en station.toml.</translation>
    </message>
    <message>
        <source>{channel} stands for several channels.</source>
        <translation>{channel} designa varios canales.</translation>
    </message>
    <message>
        <source>Name each input or line on its own in station.toml, such as ai0 or Dev1/port0/line0.</source>
        <translation>Indique cada entrada o línea por separado en station.toml, como ai0 o Dev1/port0/line0.</translation>
    </message>
    <message>
        <source>{device} cannot measure {range_v:g} V.</source>
        <translation>{device} no puede medir {range_v:g} V.</translation>
    </message>
    <message>
        <source>Set daq.range_v in station.toml to one of: {choices}.</source>
        <translation>Ponga daq.range_v en station.toml a uno de estos valores: {choices}.</translation>
    </message>
    <message>
        <source>The supply would put {input_v:g} V on an input whose range ends at {range_v:g} V.</source>
        <translation>La alimentación aplicaría {input_v:g} V a una entrada cuyo rango llega a {range_v:g} V.</translation>
    </message>
    <message>
        <source>Measure it through a voltage divider, and state its ratio as daq.supply_divider.</source>
        <translation>Mídala con un divisor de tensión e indique su relación en daq.supply_divider.</translation>
    </message>
    <message>
        <source>{device} cannot sample this many inputs at the recipe&apos;s rate.</source>
        <translation>{device} no puede muestrear tantas entradas a la frecuencia de la receta.</translation>
    </message>
    <message>
        <source>Use fewer nests, leave out daq.supply_input, or use a faster device.</source>
        <translation>Use menos nidos, omita daq.supply_input o use un dispositivo más rápido.</translation>
    </message>
    <message>
        <source>{device} refuses a setting. NI-DAQmx says: {detail}</source>
        <translation>{device} rechaza un ajuste. NI-DAQmx indica: {detail}</translation>
    </message>
    <message>
        <source>Check daq.terminal and daq.range_v in station.toml, and the recipe&apos;s rate.</source>
        <translation>Revise daq.terminal y daq.range_v en station.toml, y la frecuencia de la receta.</translation>
    </message>
    <message>
        <source>The watchdog of {device} cut the power because the station stalled.</source>
        <translation>El watchdog de {device} cortó la tensión porque la estación dejó de responder.</translation>
    </message>
    <message>
        <source>The watchdog of the chassis that holds {device} has expired.</source>
        <translation>El watchdog del chasis que aloja {device} ha expirado.</translation>
    </message>
    <message>
        <source>Switch the motor supply off, reset the chassis in NI MAX, then repeat the test.</source>
        <translation>Apague la alimentación del motor, reinicie el chasis en NI MAX y repita la prueba.</translation>
    </message>
    <message>
        <source>{device} failed. NI-DAQmx says: {detail}</source>
        <translation>{device} falló. NI-DAQmx indica: {detail}</translation>
    </message>
    <message>
        <source>Unplug it and plug it in again. If that does not help, run its self-test in NI MAX.</source>
        <translation>Desconéctelo y vuelva a conectarlo. Si no basta, ejecute su autodiagnóstico en NI MAX.</translation>
    </message>
    <message>
        <source>The serial port {port} cannot be opened.</source>
        <translation>No se puede abrir el puerto serie {port}.</translation>
    </message>
    <message>
        <source>Plug the device in, or correct its port in station.toml; motor-station doctor lists them.</source>
        <translation>Conecte el dispositivo o corrija su puerto en station.toml; motor-station doctor los muestra.</translation>
    </message>
    <message>
        <source>The serial port {port} is in use by another program.</source>
        <translation>Otro programa está usando el puerto serie {port}.</translation>
    </message>
    <message>
        <source>Close the other station or program, then try again.</source>
        <translation>Cierre la otra estación o el programa e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>This user may not open the serial port {port}.</source>
        <translation>Este usuario no tiene permiso para abrir el puerto serie {port}.</translation>
    </message>
    <message>
        <source>Add the user to the port&apos;s group (usually dialout), then log in again.</source>
        <translation>Añada el usuario al grupo del puerto (normalmente dialout) y vuelva a iniciar sesión.</translation>
    </message>
    <message>
        <source>The serial port {port} cannot run at {baud} baud.</source>
        <translation>El puerto serie {port} no admite {baud} baudios.</translation>
    </message>
    <message>
        <source>Correct baud in station.toml.</source>
        <translation>Corrija baud en station.toml.</translation>
    </message>
    <message>
        <source>The device on {port} is not connected.</source>
        <translation>El dispositivo de {port} no está conectado.</translation>
    </message>
    <message>
        <source>Check its cable and plug it in again.</source>
        <translation>Revise su cable y vuelva a conectarlo.</translation>
    </message>
    <message>
        <source>There is no relay {relay}.</source>
        <translation>No existe el relé {relay}.</translation>
    </message>
    <message>
        <source>Use relays 1 to {count} in station.toml.</source>
        <translation>Use los relés 1 a {count} en station.toml.</translation>
    </message>
    <message>
        <source>The relay board on {port} does not answer.</source>
        <translation>La placa de relés de {port} no responde.</translation>
    </message>
    <message>
        <source>Check its power and cable, and relay.kind, relay.baud and relay.address in station.toml.</source>
        <translation>Revise su alimentación y su cable, y relay.kind, relay.baud y relay.address en station.toml.</translation>
    </message>
    <message>
        <source>The relay board on {port} sent something unexpected: {received}.</source>
        <translation>La placa de relés de {port} envió algo inesperado: {received}.</translation>
    </message>
    <message>
        <source>Check relay.port, relay.kind and relay.baud, and keep its cable away from the motor leads.</source>
        <translation>Revise relay.port, relay.kind y relay.baud, y aleje su cable de los cables del motor.</translation>
    </message>
    <message>
        <source>The relay board on {port} refused a command (Modbus exception {exception}).</source>
        <translation>La placa de relés de {port} rechazó una orden (excepción Modbus {exception}).</translation>
    </message>
    <message>
        <source>Check that it has this relay, and Waveshare firmware from September 2021 or later.</source>
        <translation>Compruebe que tiene este relé y firmware Waveshare de septiembre de 2021 o posterior.</translation>
    </message>
    <message>
        <source>Relay {relay} on {port} did not switch on.</source>
        <translation>El relé {relay} de {port} no se activó.</translation>
    </message>
    <message>
        <source>Check that the board has this relay, and that it is not linked to one of the board&apos;s inputs.</source>
        <translation>Compruebe que la placa tiene este relé y que no está vinculado a una de sus entradas.</translation>
    </message>
    <message>
        <source>Relay {relay} on {port} did not switch off, so the motor may be powered.</source>
        <translation>El relé {relay} de {port} no se desactivó. ¡El motor puede tener tensión!</translation>
    </message>
    <message>
        <source>Press the emergency stop. Then check that the relay is not linked to one of the board&apos;s inputs.</source>
        <translation>¡Pulse la parada de emergencia! Luego compruebe que el relé no está vinculado a una entrada de la placa.</translation>
    </message>
    <message>
        <source>The serial number is empty.</source>
        <translation>El número de serie está vacío.</translation>
    </message>
    <message>
        <source>Scan or type the motor&apos;s serial number.</source>
        <translation>Escanee o escriba el número de serie del motor.</translation>
    </message>
    <message>
        <source>The code has more than {limit} characters, so it is not a serial number.</source>
        <translation>El código tiene más de {limit} caracteres, así que no es un número de serie.</translation>
    </message>
    <message>
        <source>Scan the motor&apos;s serial number label.</source>
        <translation>Escanee la etiqueta con el número de serie del motor.</translation>
    </message>
    <message>
        <source>The code holds a character that cannot be part of a serial number ({character}).</source>
        <translation>El código contiene un carácter no válido en un número de serie ({character}).</translation>
    </message>
    <message>
        <source>Scan it again. If that does not help, check the scanner&apos;s prefix, suffix and baud rate.</source>
        <translation>Escanéelo de nuevo. Si no basta, revise el prefijo, el sufijo y los baudios del lector.</translation>
    </message>
    <message>
        <source>{scan} is a GS1 code with no serial number (field 21).</source>
        <translation>{scan} es un código GS1 sin número de serie (campo 21).</translation>
    </message>
    <message>
        <source>Scan the motor&apos;s own label. If this is it, set the scanner to send the GS1 separator.</source>
        <translation>Escanee la etiqueta del propio motor. Si es esta, configure el lector para enviar el separador GS1.</translation>
    </message>
    <message>
        <source>The product number {gtin} in this GS1 code has a wrong length or check digit.</source>
        <translation>El número de producto {gtin} de este código GS1 tiene mal la longitud o el dígito de control.</translation>
    </message>
    <message>
        <source>Scan it again, or replace the label.</source>
        <translation>Escanéelo de nuevo o cambie la etiqueta.</translation>
    </message>
    <message>
        <source>{scan} is not a well-formed GS1 code.</source>
        <translation>{scan} no es un código GS1 válido.</translation>
    </message>
    <message>
        <source>Scan it again, and check that the scanner sends the GS1 separator.</source>
        <translation>Escanéelo de nuevo y compruebe que el lector envía el separador GS1.</translation>
    </message>
    <message>
        <source>No current flowed.</source>
        <translation>No circuló corriente.</translation>
    </message>
    <message>
        <source>Check that a motor is in the nest, that its leads make contact and that the supply is on.</source>
        <translation>Compruebe que hay un motor en el nido, que sus cables hacen contacto y que la fuente está encendida.</translation>
    </message>
    <message>
        <source>The recording is a flat line.</source>
        <translation>La captura es una línea plana.</translation>
    </message>
    <message>
        <source>Check the sensor, its cable and the channel.</source>
        <translation>Revise el sensor, su cable y el canal.</translation>
    </message>
    <message>
        <source>The current is negative: the leads are reversed.</source>
        <translation>La corriente es negativa: los cables están invertidos.</translation>
    </message>
    <message>
        <source>Swap the two wires from the shunt or probe to the DAQ.</source>
        <translation>Intercambie los dos cables del shunt o la sonda al DAQ.</translation>
    </message>
    <message>
        <source>The signal is clipped at {level:.4g} ({count} samples).</source>
        <translation>La señal se satura en {level:.4g} ({count} muestras).</translation>
    </message>
    <message>
        <source>Use a wider input range or a smaller shunt.</source>
        <translation>Use un rango de entrada mayor o un shunt menor.</translation>
    </message>
    <message>
        <source>{count} samples are not numbers (NaN or infinite), the first at {at_s:.4g} s.</source>
        <translation>{count} muestras no son números (NaN o infinito), la primera en {at_s:.4g} s.</translation>
    </message>
    <message>
        <source>Check the DAQ, and record again.</source>
        <translation>Revise el DAQ y repita la captura.</translation>
    </message>
    <message>
        <source>The recording is too short: it has {seconds:.3g} s to judge, and {needed_s:.3g} s are needed.</source>
        <translation>La captura es demasiado corta: tiene {seconds:.3g} s evaluables y se necesitan {needed_s:.3g} s.</translation>
    </message>
    <message>
        <source>Record for longer, or use a model trained for a shorter test.</source>
        <translation>Capture más tiempo o use un modelo entrenado para una prueba más corta.</translation>
    </message>
    <message>
        <source>The sample rate is too slow: {rate_hz:.6g} Hz, where {needed_hz:.6g} Hz are needed.</source>
        <translation>La frecuencia de muestreo es demasiado baja: {rate_hz:.6g} Hz, y se necesitan {needed_hz:.6g} Hz.</translation>
    </message>
    <message>
        <source>Record at the recipe&apos;s rate or faster.</source>
        <translation>Capture a la frecuencia de la receta o a una mayor.</translation>
    </message>
    <message>
        <source>Current ({current_a:.3g} A) was flowing before power was switched on.</source>
        <translation>Circulaba corriente ({current_a:.3g} A) antes de dar tensión.</translation>
    </message>
    <message>
        <source>Check for a welded relay, crossed wiring or an offset in the probe. A file must begin before power comes on.</source>
        <translation>Busque un relé pegado, cables cruzados u offset en la sonda. Un archivo debe empezar antes de dar tensión.</translation>
    </message>
    <message>
        <source>Current ({current_a:.3g} A) kept flowing after power was switched off. The motor may still be powered.</source>
        <translation>Siguió circulando corriente ({current_a:.3g} A) tras cortar la tensión. ¡El motor puede seguir con tensión!</translation>
    </message>
    <message>
        <source>Switch off the supply, and replace the relay: its contact may be welded.</source>
        <translation>Apague la fuente y cambie el relé: su contacto puede estar pegado.</translation>
    </message>
    <message>
        <source>The current stopped {at_s:.3g} s into the test.</source>
        <translation>La corriente se cortó a los {at_s:.3g} s de la prueba.</translation>
    </message>
    <message>
        <source>Check the nest&apos;s contacts, the relay and the supply, then test again.</source>
        <translation>Revise los contactos del nido, el relé y la fuente, y repita la prueba.</translation>
    </message>
    <message>
        <source>Samples were lost: the signal stands still for {seconds:.3g} s at {at_s:.4g} s.</source>
        <translation>Se perdieron muestras: la señal se congela {seconds:.3g} s en {at_s:.4g} s.</translation>
    </message>
    <message>
        <source>Check the DAQ and its cable, and record again.</source>
        <translation>Revise el DAQ y su cable, y repita la captura.</translation>
    </message>
    <message>
        <source>The supply fell to {supply_v:.2f} V; the recipe needs at least {limit_v:.2f} V.</source>
        <translation>La alimentación cayó a {supply_v:.2f} V; la receta exige al menos {limit_v:.2f} V.</translation>
    </message>
    <message>
        <source>Check the supply, or stagger the nests&apos; starts further. The motor was not judged.</source>
        <translation>Revise la fuente o escalone más el arranque de los nidos. El motor no se evaluó.</translation>
    </message>
    <message>
        <source>The supply rose to {supply_v:.2f} V; the recipe allows {limit_v:.2f} V.</source>
        <translation>La alimentación subió a {supply_v:.2f} V; la receta permite {limit_v:.2f} V.</translation>
    </message>
    <message>
        <source>Adjust the supply. The motor was not judged.</source>
        <translation>Ajuste la fuente. El motor no se evaluó.</translation>
    </message>
    <message>
        <source>The motor did not turn: its current stayed at {value:.3g} {unit}, limit {limit:.3g} {unit}.</source>
        <translation>El motor no giró: su corriente se quedó en {value:.3g} {unit}, límite {limit:.3g} {unit}.</translation>
    </message>
    <message>
        <source>The current reached {value:.3g} {unit}, limit {limit:.3g} {unit}.</source>
        <translation>La corriente alcanzó {value:.3g} {unit}, límite {limit:.3g} {unit}.</translation>
    </message>
    <message>
        <source>{measurement} too high: {value:.4g} {unit}, limit {limit:.4g} {unit}</source>
        <translation>{measurement}, valor alto: {value:.4g} {unit}, límite {limit:.4g} {unit}</translation>
    </message>
    <message>
        <source>{measurement} too low: {value:.4g} {unit}, limit {limit:.4g} {unit}</source>
        <translation>{measurement}, valor bajo: {value:.4g} {unit}, límite {limit:.4g} {unit}</translation>
    </message>
    <message>
        <source>{measurement} too high: {value:.4g} {unit}, recipe limit {limit:.4g} {unit}</source>
        <translation>{measurement}, valor alto: {value:.4g} {unit}, límite de receta {limit:.4g} {unit}</translation>
    </message>
    <message>
        <source>{measurement} too low: {value:.4g} {unit}, recipe limit {limit:.4g} {unit}</source>
        <translation>{measurement}, valor bajo: {value:.4g} {unit}, límite de receta {limit:.4g} {unit}</translation>
    </message>
    <message>
        <source>{measurement} could not be measured</source>
        <translation>{measurement}: no se pudo medir</translation>
    </message>
    <message>
        <source>Inrush, run-up, current and speed do not fit together: {value:.3g}, limit {limit:.3g}</source>
        <translation>Pico, arranque, corriente y velocidad no concuerdan: {value:.3g}, límite {limit:.3g}</translation>
    </message>
    <message>
        <source>The classifier sees a fault: score {value:.2f}, limit {limit:.2f}</source>
        <translation>El clasificador detecta un defecto: índice {value:.2f}, límite {limit:.2f}</translation>
    </message>
    <message>
        <source>The model {file} cannot be read: {detail}.</source>
        <translation>No se puede leer el modelo {file}: {detail}.</translation>
    </message>
    <message>
        <source>Check the file&apos;s name and place.</source>
        <translation>Revise el nombre y la ubicación del archivo.</translation>
    </message>
    <message>
        <source>The model {file} is damaged, cut off or not a model file.</source>
        <translation>El modelo {file} está dañado, truncado o no es un archivo de modelo.</translation>
    </message>
    <message>
        <source>Copy it again from where it was trained, or train it again.</source>
        <translation>Cópielo de nuevo desde donde se entrenó, o vuelva a entrenarlo.</translation>
    </message>
    <message>
        <source>The model {file} has format {found}; this station reads up to format {known}.</source>
        <translation>El modelo {file} tiene el formato {found}; esta estación lee hasta el formato {known}.</translation>
    </message>
    <message>
        <source>Update the station.</source>
        <translation>Actualice la estación.</translation>
    </message>
    <message>
        <source>The model {file} was trained for the recipe {trained_for}, and does not fit {recipe}.</source>
        <translation>El modelo {file} se entrenó para la receta {trained_for} y no sirve para {recipe}.</translation>
    </message>
    <message>
        <source>Choose the model&apos;s own recipe, or train a model for this one.</source>
        <translation>Elija la receta del modelo o entrene un modelo para esta.</translation>
    </message>
    <message>
        <source>The model {file} was trained on simulated data, and cannot judge a real DAQ&apos;s motors.</source>
        <translation>El modelo {file} se entrenó con datos simulados y no puede evaluar motores con un DAQ real.</translation>
    </message>
    <message>
        <source>Collect recordings on this rig, and train a model from them.</source>
        <translation>Recopile capturas en este banco y entrene un modelo con ellas.</translation>
    </message>
    <message>
        <source>There is no model for {recipe}.</source>
        <translation>No hay modelo para {recipe}.</translation>
    </message>
    <message>
        <source>Train one with `motor-station train`, and give it with --model.</source>
        <translation>Entrene uno con `motor-station train` e indíquelo con --model.</translation>
    </message>
    <message>
        <source>The station cannot listen for the PLC at {address}, port {port}.</source>
        <translation>La estación no puede atender al PLC en {address}, puerto {port}.</translation>
    </message>
    <message>
        <source>Check that plc.address is this PC&apos;s own, and that the port is free and allowed.</source>
        <translation>Compruebe que plc.address es de este PC y que el puerto está libre y permitido.</translation>
    </message>
    <message>
        <source>The PLC&apos;s heartbeat has stopped.</source>
        <translation>La señal de vida del PLC se detuvo.</translation>
    </message>
    <message>
        <source>Check the PLC and its network cable.</source>
        <translation>Revise el PLC y su cable de red.</translation>
    </message>
    <message>
        <source>The PLC aborted the test.</source>
        <translation>El PLC abortó la prueba.</translation>
    </message>
    <message>
        <source>Clear the cause at the PLC, and test again.</source>
        <translation>Elimine la causa en el PLC y repita la prueba.</translation>
    </message>
    <message>
        <source>The PLC changed the serials or the motor type during the test.</source>
        <translation>El PLC cambió los números de serie o el tipo de motor durante la prueba.</translation>
    </message>
    <message>
        <source>Its program must leave them alone until it has acknowledged the result.</source>
        <translation>Su programa no debe cambiarlos hasta confirmar el resultado.</translation>
    </message>
    <message>
        <source>The PLC started again during the test.</source>
        <translation>El PLC volvió a dar inicio durante la prueba.</translation>
    </message>
    <message>
        <source>Its program must wait for the result, and acknowledge it.</source>
        <translation>Su programa debe esperar el resultado y confirmarlo.</translation>
    </message>
    <message>
        <source>The PLC started without acknowledging the last result.</source>
        <translation>El PLC dio inicio sin confirmar el último resultado.</translation>
    </message>
    <message>
        <source>Its program must acknowledge each result, and wait for ready.</source>
        <translation>Su programa debe confirmar cada resultado y esperar la señal de listo.</translation>
    </message>
    <message>
        <source>The PLC has not cleared its start bit.</source>
        <translation>El PLC no ha borrado su bit de inicio.</translation>
    </message>
    <message>
        <source>Its program must write the control word with that bit cleared.</source>
        <translation>Su programa debe escribir la palabra de control con ese bit a cero.</translation>
    </message>
    <message>
        <source>The PLC asked for the motor type &quot;{name}&quot;, which has no recipe here.</source>
        <translation>El PLC pidió el tipo de motor «{name}», que aquí no tiene receta.</translation>
    </message>
    <message>
        <source>Have it write a recipe&apos;s exact name, with the first letter in the register&apos;s high byte.</source>
        <translation>Debe escribir el nombre exacto de una receta, con la primera letra en el byte alto del registro.</translation>
    </message>
    <message>
        <source>The PLC started a test of no nest.</source>
        <translation>El PLC inició una prueba sin ningún nido.</translation>
    </message>
    <message>
        <source>Its program must set a bit for each loaded nest.</source>
        <translation>Su programa debe activar un bit por cada nido cargado.</translation>
    </message>
    <message>
        <source>The PLC wrote a motor type, lot or serial that is not text.</source>
        <translation>El PLC escribió un tipo de motor, lote o número de serie que no es texto.</translation>
    </message>
    <message>
        <source>Have it put the first letter in the high byte, and fill the field up with zeros.</source>
        <translation>Debe poner la primera letra en el byte alto y rellenar el campo con ceros.</translation>
    </message>
    <message>
        <source>The PLC gets no tests while the current is simulated and the relays are real.</source>
        <translation>El PLC no obtiene pruebas mientras la corriente sea simulada y los relés reales.</translation>
    </message>
    <message>
        <source>Set daq.kind to the real DAQ, or relay.kind to simulated.</source>
        <translation>Ponga daq.kind al DAQ real, o relay.kind a simulated.</translation>
    </message>
    <message>
        <source>This station has neither a PLC nor a plant database.</source>
        <translation>Esta estación no tiene PLC ni base de datos de planta.</translation>
    </message>
    <message>
        <source>Set plc.address or plant.address in station.toml.</source>
        <translation>Defina plc.address o plant.address en station.toml.</translation>
    </message>
    <message>
        <source>This station has no plant database.</source>
        <translation>Esta estación no tiene base de datos de planta.</translation>
    </message>
    <message>
        <source>Set plant.address in station.toml.</source>
        <translation>Defina plant.address en station.toml.</translation>
    </message>
    <message>
        <source>No model has been released for {recipe} at this station.</source>
        <translation>En esta estación no se ha liberado ningún modelo para {recipe}.</translation>
    </message>
    <message>
        <source>Release one here, and then publish it.</source>
        <translation>Libere uno aquí y luego publíquelo.</translation>
    </message>
    <message>
        <source>The plant database at {address} cannot be used: {detail}</source>
        <translation>No se puede usar la base de datos de planta en {address}: {detail}</translation>
    </message>
    <message>
        <source>Testing goes on, and the records wait here. Check the server, the network and the password.</source>
        <translation>Las pruebas siguen y los registros esperan aquí. Revise el servidor, la red y la contraseña.</translation>
    </message>
    <message>
        <source>The plant database&apos;s password cannot be read from {file}.</source>
        <translation>No se puede leer de {file} la contraseña de la base de datos de planta.</translation>
    </message>
    <message>
        <source>Save it there as one line of UTF-8 text that the station&apos;s user may read.</source>
        <translation>Guárdela ahí como una línea de texto UTF-8 que pueda leer el usuario de la estación.</translation>
    </message>
    <message>
        <source>The plant database has layout {found}, and this station knows only {known}.</source>
        <translation>La base de datos de planta tiene el esquema {found} y esta estación solo conoce el {known}.</translation>
    </message>
    <message>
        <source>Update this station. Its records wait here meanwhile.</source>
        <translation>Actualice esta estación. Mientras tanto, sus registros esperan aquí.</translation>
    </message>
    <message>
        <source>The plant database uses the encoding {encoding}, which cannot hold every serial.</source>
        <translation>La base de datos de planta usa la codificación {encoding}, que no admite todos los números de serie.</translation>
    </message>
    <message>
        <source>Create it with the encoding UTF8.</source>
        <translation>Créela con la codificación UTF8.</translation>
    </message>
    <message>
        <source>The recipe that the plant has published for {recipe} is damaged, or from a newer release.</source>
        <translation>La receta que la planta publicó para {recipe} está dañada o es de una versión más nueva.</translation>
    </message>
    <message>
        <source>Update this station, or publish it again.</source>
        <translation>Actualice esta estación o publíquela de nuevo.</translation>
    </message>
    <message>
        <source>The plant&apos;s release for {recipe} was not taken up; this station keeps what it had.</source>
        <translation>No se adoptó la liberación de planta para {recipe}; esta estación conserva lo que tenía.</translation>
    </message>
    <message>
        <source>{serial} was never tested on this station.</source>
        <translation>{serial} nunca se probó en esta estación.</translation>
    </message>
    <message>
        <source>Check the serial: letter case counts.</source>
        <translation>Revise el número de serie: se distinguen mayúsculas y minúsculas.</translation>
    </message>
    <message>
        <source>No motor of the lot {lot} was tested on this station.</source>
        <translation>Ningún motor del lote {lot} se probó en esta estación.</translation>
    </message>
    <message>
        <source>Check the lot&apos;s name: letter case counts.</source>
        <translation>Revise el nombre del lote: se distinguen mayúsculas y minúsculas.</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) has passed.</source>
        <translation>{serial} ({recipe}) está aprobado.</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) is HELD: it failed or drew no current, and must not be shipped.</source>
        <translation>{serial} ({recipe}) está RETENIDO: no pasó o no consumió corriente, y no debe enviarse.</translation>
    </message>
    <message>
        <source>Only an engineer can clear it, whatever later attempts say.</source>
        <translation>Solo un ingeniero puede desbloquearlo, den lo que den los intentos posteriores.</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) is HELD: it failed or drew no current at {stations}, and must not be shipped.</source>
        <translation>{serial} ({recipe}) está RETENIDO: no pasó o no consumió corriente en {stations}, y no debe enviarse.</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) is IN DOUBT: it passed, but the next check of the station failed.</source>
        <translation>{serial} ({recipe}) está EN DUDA: pasó, pero la siguiente verificación de la estación falló.</translation>
    </message>
    <message>
        <source>Test it again once the station is mended.</source>
        <translation>Pruébelo de nuevo cuando la estación esté reparada.</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) has NOT PASSED: no production test clears it.</source>
        <translation>{serial} ({recipe}) NO ESTÁ APROBADO: ninguna prueba de producción lo aprueba.</translation>
    </message>
    <message>
        <source>Test it before it is shipped.</source>
        <translation>Pruébelo antes de enviarlo.</translation>
    </message>
    <message>
        <source>{serial} has been powered {count} times, which is all that the recipe allows.</source>
        <translation>{serial} se ha energizado {count} veces, el máximo que permite la receta.</translation>
    </message>
    <message>
        <source>Put it aside for an engineer.</source>
        <translation>Apártelo para un ingeniero.</translation>
    </message>
    <message>
        <source>{serial} must rest for another {seconds} s.</source>
        <translation>{serial} debe reposar {seconds} s más.</translation>
    </message>
    <message>
        <source>Wait, or test another motor first.</source>
        <translation>Espere o pruebe antes otro motor.</translation>
    </message>
    <message>
        <source>{serial} is not held, and has used no attempt since it was cleared.</source>
        <translation>{serial} no está retenido y no ha usado ningún intento desde que se desbloqueó.</translation>
    </message>
    <message>
        <source>Test it as usual.</source>
        <translation>Pruébelo como de costumbre.</translation>
    </message>
    <message>
        <source>A lot or an operator&apos;s name may have {limit} printable characters at most.</source>
        <translation>Un lote o un nombre de operador admite como máximo {limit} caracteres imprimibles.</translation>
    </message>
    <message>
        <source>Type it again.</source>
        <translation>Escríbalo de nuevo.</translation>
    </message>
    <message>
        <source>Production is stopped: {count} motors in a row failed.</source>
        <translation>Producción parada: {count} motores seguidos no pasaron.</translation>
    </message>
    <message>
        <source>Call an engineer.</source>
        <translation>Llame a un ingeniero.</translation>
    </message>
    <message>
        <source>Production is stopped: {count} motors in a row failed in nest {nest}.</source>
        <translation>Producción parada: {count} motores seguidos no pasaron en el nido {nest}.</translation>
    </message>
    <message>
        <source>The station is locked: it failed the good reference motor {serial}.</source>
        <translation>Estación bloqueada: rechazó el motor patrón bueno {serial}.</translation>
    </message>
    <message>
        <source>The station is locked: it passed the bad reference motor {serial}.</source>
        <translation>Estación bloqueada: aprobó el motor patrón malo {serial}.</translation>
    </message>
    <message>
        <source>Call an engineer, and keep back the motors passed since the last good check.</source>
        <translation>Llame a un ingeniero y retenga los motores aprobados desde la última verificación correcta.</translation>
    </message>
    <message>
        <source>The reference check is due.</source>
        <translation>La verificación con patrones está pendiente.</translation>
    </message>
    <message>
        <source>Scan and test: {serials}.</source>
        <translation>Escanee y pruebe: {serials}.</translation>
    </message>
    <message>
        <source>The recipe {recipe} asks for reference checks, which need a good and a bad motor.</source>
        <translation>La receta {recipe} exige verificar con patrones, lo que requiere un motor bueno y uno malo.</translation>
    </message>
    <message>
        <source>Ask an engineer to add them under Quality.</source>
        <translation>Pida a un ingeniero que los añada en Calidad.</translation>
    </message>
    <message>
        <source>{serial} is not a reference motor of the type {recipe}.</source>
        <translation>{serial} no es un motor patrón del tipo {recipe}.</translation>
    </message>
    <message>
        <source>Check the serial and the motor type.</source>
        <translation>Revise el número de serie y el tipo de motor.</translation>
    </message>
    <message>
        <source>A reference motor needs a label.</source>
        <translation>Un motor patrón necesita una etiqueta.</translation>
    </message>
    <message>
        <source>Give healthy, or the name of its fault.</source>
        <translation>Indique healthy o el nombre de su defecto.</translation>
    </message>
    <message>
        <source>No stop is in force.</source>
        <translation>No hay ninguna parada vigente.</translation>
    </message>
    <message>
        <source>Nothing needs lifting. A reference check that is due is ended by doing it.</source>
        <translation>No hay nada que levantar. Una verificación pendiente se resuelve haciéndola.</translation>
    </message>
    <message>
        <source>There is no stop {number} that a failed reference check caused.</source>
        <translation>No existe una parada {number} causada por una verificación fallida.</translation>
    </message>
    <message>
        <source>See `motor-station stops list`.</source>
        <translation>Consulte `motor-station stops list`.</translation>
    </message>
    <message>
        <source>{measurement} has drifted up to {value:.4g} {unit}, from {usual:.4g} {unit}.</source>
        <translation>{measurement}: deriva al alza hasta {value:.4g} {unit}, desde {usual:.4g} {unit}.</translation>
    </message>
    <message>
        <source>{measurement} has drifted down to {value:.4g} {unit}, from {usual:.4g} {unit}.</source>
        <translation>{measurement}: deriva a la baja hasta {value:.4g} {unit}, desde {usual:.4g} {unit}.</translation>
    </message>
    <message>
        <source>The charts begin once this model has passed {needed} motors. It has passed {count}.</source>
        <translation>Los gráficos empiezan cuando este modelo haya aprobado {needed} motores. Lleva {count}.</translation>
    </message>
    <message>
        <source>{text} is not a date or time.</source>
        <translation>{text} no es una fecha ni una hora.</translation>
    </message>
    <message>
        <source>Write it as 2026-03-31 or 2026-03-31 14:00, in local time.</source>
        <translation>Escríbala como 2026-03-31 o 2026-03-31 14:00, en hora local.</translation>
    </message>
    <message>
        <source>A certificate is for one motor or one lot.</source>
        <translation>Un certificado es para un motor o un lote.</translation>
    </message>
    <message>
        <source>Give either a serial or a lot.</source>
        <translation>Indique un número de serie o un lote.</translation>
    </message>
    <message>
        <source>A gauge study takes 2 to {parts} motors, 2 to {operators} operators and 2 to {trials} trials.</source>
        <translation>Un estudio R y R admite de 2 a {parts} motores, de 2 a {operators} operadores y de 2 a {trials} repeticiones.</translation>
    </message>
    <message>
        <source>Ten motors, three operators and three trials are usual.</source>
        <translation>Lo habitual son diez motores, tres operadores y tres repeticiones.</translation>
    </message>
    <message>
        <source>{name} is listed twice.</source>
        <translation>{name} aparece dos veces.</translation>
    </message>
    <message>
        <source>Name each motor and each operator once.</source>
        <translation>Indique cada motor y cada operador una sola vez.</translation>
    </message>
    <message>
        <source>There is no such gauge study for {recipe}.</source>
        <translation>No existe ese estudio R y R para {recipe}.</translation>
    </message>
    <message>
        <source>Begin one.</source>
        <translation>Inicie uno.</translation>
    </message>
    <message>
        <source>A gauge study needs a model, which makes the measurements.</source>
        <translation>Un estudio R y R necesita un modelo, que es el que obtiene las medidas.</translation>
    </message>
    <message>
        <source>Release one for this motor type first.</source>
        <translation>Libere primero uno para este tipo de motor.</translation>
    </message>
    <message>
        <source>This study is of {recipe}, and the station is set to another motor type.</source>
        <translation>Este estudio es de {recipe} y la estación tiene otro tipo de motor seleccionado.</translation>
    </message>
    <message>
        <source>Choose {recipe} on the Test page first.</source>
        <translation>Elija primero {recipe} en la pestaña Prueba.</translation>
    </message>
    <message>
        <source>That run measured nothing, and does not count.</source>
        <translation>Esa prueba no midió nada y no cuenta.</translation>
    </message>
    <message>
        <source>Do it again.</source>
        <translation>Repítala.</translation>
    </message>
    <message>
        <source>The gauge study is complete.</source>
        <translation>El estudio R y R está completo.</translation>
    </message>
    <message>
        <source>Read its report, or begin another.</source>
        <translation>Lea su informe o inicie otro.</translation>
    </message>
    <message>
        <source>The gauge study needs {count} more runs.</source>
        <translation>Al estudio R y R le faltan {count} pruebas.</translation>
    </message>
    <message>
        <source>Finish it first.</source>
        <translation>Termínelo primero.</translation>
    </message>
    <message>
        <source>The analysis needs two or more parts, operators and trials, and readings that differ.</source>
        <translation>El análisis requiere al menos dos piezas, operadores y repeticiones, y lecturas que difieran.</translation>
    </message>
    <message>
        <source>Choose motors that differ in this measurement.</source>
        <translation>Elija motores que difieran en esta medida.</translation>
    </message>
    <message>
        <source>The disk has {free_mb} MB free, and no test starts with less than {reserve_mb} MB.</source>
        <translation>El disco tiene {free_mb} MB libres y ninguna prueba se inicia con menos de {reserve_mb} MB.</translation>
    </message>
    <message>
        <source>Free some disk space.</source>
        <translation>Libere espacio en el disco.</translation>
    </message>
    <message>
        <source>Days of disk space left: {days}.</source>
        <translation>Días de espacio en disco restantes: {days}.</translation>
    </message>
    <message>
        <source>Free some, or turn on retention.</source>
        <translation>Libere espacio o active la purga de curvas.</translation>
    </message>
    <message>
        <source>{file} is damaged, or is no backup of a station: {detail}.</source>
        <translation>{file} está dañado o no es una copia de seguridad de una estación: {detail}.</translation>
    </message>
    <message>
        <source>Nothing was changed. Choose another backup.</source>
        <translation>No se cambió nada. Elija otra copia de seguridad.</translation>
    </message>
    <message>
        <source>The backup could not be restored to {folder}: {detail}.</source>
        <translation>No se pudo restaurar la copia en {folder}: {detail}.</translation>
    </message>
    <message>
        <source>Check the file, the free space and the permissions. The former state is kept there.</source>
        <translation>Revise el archivo, el espacio libre y los permisos. El estado anterior se conserva allí.</translation>
    </message>
    <message>
        <source>Correct it, and save it as UTF-8 text.</source>
        <translation>Corríjalo y guárdelo como texto UTF-8.</translation>
    </message>
    <message>
        <source>{file}: there is no setting {key}.</source>
        <translation>{file}: no existe el ajuste {key}.</translation>
    </message>
    <message>
        <source>The valid ones there are: {choices}.</source>
        <translation>Los válidos ahí son: {choices}.</translation>
    </message>
    <message>
        <source>{file}: {key} cannot be {value}.</source>
        <translation>{file}: {key} no puede ser {value}.</translation>
    </message>
    <message>
        <source>{detail}.</source>
        <translation>{detail}.</translation>
    </message>
    <message>
        <source>{file}: the settings in {key} do not fit together.</source>
        <translation>{file}: los ajustes de {key} son incompatibles entre sí.</translation>
    </message>
    <message>
        <source>There is no recipe {name}.</source>
        <translation>No existe la receta {name}.</translation>
    </message>
    <message>
        <source>Give a recipe file, or one of: {choices}.</source>
        <translation>Indique un archivo de receta o una de estas: {choices}.</translation>
    </message>
    <message>
        <source>The recipe {recipe} judges whole recordings frame by frame, so it has no test length.</source>
        <translation>La receta {recipe} evalúa capturas enteras trama a trama, así que no tiene duración de prueba.</translation>
    </message>
    <message>
        <source>Leave out --test-seconds.</source>
        <translation>Omita --test-seconds.</translation>
    </message>
    <message>
        <source>The capture ended before the test did.</source>
        <translation>La adquisición terminó antes que la prueba.</translation>
    </message>
    <message>
        <source>Close other programs on this PC, and test again.</source>
        <translation>Cierre otros programas de este PC y repita la prueba.</translation>
    </message>
    <message>
        <source>The DAQ lost samples.</source>
        <translation>El DAQ perdió muestras.</translation>
    </message>
    <message>
        <source>Check its cable, and test again.</source>
        <translation>Revise su cable y repita la prueba.</translation>
    </message>
    <message>
        <source>The replayed recording ends {seconds:.3g} s after its onset, before the test does.</source>
        <translation>La captura reproducida termina {seconds:.3g} s después del arranque, antes que la prueba.</translation>
    </message>
    <message>
        <source>Replay a longer recording, or use a model trained for a shorter test.</source>
        <translation>Reproduzca una captura más larga o use un modelo entrenado para una prueba más corta.</translation>
    </message>
    <message>
        <source>The simulator has no motor or fault called {name}.</source>
        <translation>El simulador no tiene ningún motor o defecto llamado {name}.</translation>
    </message>
    <message>
        <source>--fault chooses a simulated motor, and this test has none.</source>
        <translation>--fault elige un motor simulado, y esta prueba no tiene ninguno.</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Omítalo.</translation>
    </message>
    <message>
        <source>Stop was pressed.</source>
        <translation>Se pulsó Parar.</translation>
    </message>
    <message>
        <source>Test the motor again.</source>
        <translation>Pruebe el motor de nuevo.</translation>
    </message>
    <message>
        <source>The window was closed during the test.</source>
        <translation>Se cerró la ventana durante la prueba.</translation>
    </message>
    <message>
        <source>The station was told to quit during the test.</source>
        <translation>La estación recibió la orden de salir durante la prueba.</translation>
    </message>
    <message>
        <source>The station ended during the test.</source>
        <translation>La estación se cerró durante la prueba.</translation>
    </message>
    <message>
        <source>The station stood still, and power went off by its timer.</source>
        <translation>La estación dejó de responder y su temporizador cortó la tensión.</translation>
    </message>
    <message>
        <source>Close other programs on this PC, and test the motor again.</source>
        <translation>Cierre otros programas de este PC y pruebe el motor de nuevo.</translation>
    </message>
    <message>
        <source>The process that guards the relay ended, so the station switched off.</source>
        <translation>El proceso que vigila el relé terminó, así que la estación cortó la tensión.</translation>
    </message>
    <message>
        <source>An unexpected error stopped the station: {detail}</source>
        <translation>Un error inesperado detuvo la estación: {detail}</translation>
    </message>
    <message>
        <source>Test the motor again. If it recurs, send the log to your engineer.</source>
        <translation>Pruebe el motor de nuevo. Si se repite, envíe el log a su ingeniero.</translation>
    </message>
    <message>
        <source>The motor may be powered: the relay board did not take the command to switch off.</source>
        <translation>¡El motor puede tener tensión! La placa de relés no aceptó la orden de desconexión.</translation>
    </message>
    <message>
        <source>Press the emergency stop before you touch it.</source>
        <translation>¡Pulse la parada de emergencia antes de tocarlo!</translation>
    </message>
    <message>
        <source>Another station is running from {folder}.</source>
        <translation>Otra estación se está ejecutando desde {folder}.</translation>
    </message>
    <message>
        <source>Use that one, or close it first.</source>
        <translation>Use esa o ciérrela primero.</translation>
    </message>
    <message>
        <source>A test is running.</source>
        <translation>Hay una prueba en curso.</translation>
    </message>
    <message>
        <source>Wait until it ends.</source>
        <translation>Espere a que termine.</translation>
    </message>
    <message>
        <source>The recipe {recipe} is for recorded files, not for the test cycle.</source>
        <translation>La receta {recipe} es para archivos capturados, no para el ciclo de prueba.</translation>
    </message>
    <message>
        <source>Use it with `judge`, or choose a start-up recipe.</source>
        <translation>Úsela con `judge` o elija una receta de arranque.</translation>
    </message>
    <message>
        <source>There is no nest {nest}: this station has {count}.</source>
        <translation>No existe el nido {nest}: esta estación tiene {count}.</translation>
    </message>
    <message>
        <source>Give one serial for each nest at most.</source>
        <translation>Indique como máximo un número de serie por nido.</translation>
    </message>
    <message>
        <source>Nests {nests} are locked: current flowed while their relays were off, so their motors may be powered.</source>
        <translation>Los nidos {nests} están bloqueados: circuló corriente con sus relés abiertos. ¡Sus motores pueden tener tensión!</translation>
    </message>
    <message>
        <source>Switch off the supply and replace the relays. Then unlock the nests in the rig check.</source>
        <translation>Apague la fuente y cambie los relés. Luego desbloquee los nidos en Diagnóstico.</translation>
    </message>
    <message>
        <source>Nest {nest} is locked: current flowed while its relay was off, so its motor may be powered.</source>
        <translation>El nido {nest} está bloqueado: circuló corriente con su relé abierto. ¡Su motor puede tener tensión!</translation>
    </message>
    <message>
        <source>Switch off the supply and replace the relay. Then unlock the nest in the rig check.</source>
        <translation>Apague la fuente y cambie el relé. Luego desbloquee el nido en Diagnóstico.</translation>
    </message>
    <message>
        <source>{serial} is not a serial number of the type {recipe}, which must match {pattern}.</source>
        <translation>{serial} no es un número de serie del tipo {recipe}, que debe ajustarse a {pattern}.</translation>
    </message>
    <message>
        <source>Scan the motor&apos;s own label, or choose its type.</source>
        <translation>Escanee la etiqueta del propio motor o elija su tipo.</translation>
    </message>
    <message>
        <source>That file is a station&apos;s database.</source>
        <translation>Ese archivo es la base de datos de una estación.</translation>
    </message>
    <message>
        <source>Choose another file.</source>
        <translation>Elija otro archivo.</translation>
    </message>
    <message>
        <source>{serial} is of the type {recipe}, and the nests of one test share a type.</source>
        <translation>{serial} es del tipo {recipe}, y los nidos de una prueba comparten tipo.</translation>
    </message>
    <message>
        <source>Test it with others of its type.</source>
        <translation>Pruébelo con otros de su tipo.</translation>
    </message>
    <message>
        <source>{serial} is in two nests.</source>
        <translation>{serial} está en dos nidos.</translation>
    </message>
    <message>
        <source>Scan each motor&apos;s own label.</source>
        <translation>Escanee la etiqueta propia de cada motor.</translation>
    </message>
    <message>
        <source>Motors of the type {recipe} carry no serial, so they are numbered within their lot.</source>
        <translation>Los motores del tipo {recipe} no llevan número de serie y se numeran dentro de su lote.</translation>
    </message>
    <message>
        <source>Enter the lot.</source>
        <translation>Introduzca el lote.</translation>
    </message>
    <message>
        <source>The records in {file} cannot be read or written: {detail}.</source>
        <translation>No se pueden leer o escribir los registros de {file}: {detail}.</translation>
    </message>
    <message>
        <source>Free some disk space and check the folder&apos;s permissions. Then test the motor again.</source>
        <translation>Libere espacio en el disco y revise los permisos de la carpeta. Luego pruebe el motor de nuevo.</translation>
    </message>
    <message>
        <source>{file} was written by a newer release (schema {found}), and was left untouched.</source>
        <translation>{file} procede de una versión más nueva (esquema {found}) y no se modificó.</translation>
    </message>
    <message>
        <source>There are no recordings to study.</source>
        <translation>No hay capturas que estudiar.</translation>
    </message>
    <message>
        <source>Give a manifest or a folder with labelled recordings.</source>
        <translation>Indique un manifiesto o una carpeta con capturas etiquetadas.</translation>
    </message>
    <message>
        <source>A study needs a label for every recording, and these have none: {files}.</source>
        <translation>Un estudio requiere una etiqueta por captura, y estas no tienen: {files}.</translation>
    </message>
    <message>
        <source>Give a manifest with a label column, or a folder with one subfolder for each label.</source>
        <translation>Indique un manifiesto con la columna label, o una carpeta con una subcarpeta por etiqueta.</translation>
    </message>
    <message>
        <source>A study needs two classes or more, and every recording is labelled {label}.</source>
        <translation>Un estudio requiere al menos dos clases, y todas las capturas tienen la etiqueta {label}.</translation>
    </message>
    <message>
        <source>Add recordings of another class.</source>
        <translation>Añada capturas de otra clase.</translation>
    </message>
    <message>
        <source>There are too few samples of {classes}.</source>
        <translation>Hay muy pocas muestras de {classes}.</translation>
    </message>
    <message>
        <source>A study needs {least} or more of each class. Add recordings, or leave the class out.</source>
        <translation>Un estudio requiere al menos {least} de cada clase. Añada capturas u omita la clase.</translation>
    </message>
    <message>
        <source>{count} samples have features that are NaN or infinite: {features}.</source>
        <translation>{count} muestras tienen características NaN o infinitas: {features}.</translation>
    </message>
    <message>
        <source>Check the recordings and their scale, or leave them out.</source>
        <translation>Revise las capturas y su escala, u omítalas.</translation>
    </message>
    <message>
        <source>Every feature is constant, so nothing tells the classes apart.</source>
        <translation>Todas las características son constantes, así que nada distingue las clases.</translation>
    </message>
    <message>
        <source>Check that the files differ and that the right channel is read.</source>
        <translation>Compruebe que los archivos difieren y que se lee el canal correcto.</translation>
    </message>
    <message>
        <source>The recordings were read with the recipe {name}.</source>
        <translation>Las capturas se leyeron con la receta {name}.</translation>
    </message>
    <message>
        <source>If they are of another kind, give --recipe dc-motor for start-ups or --recipe bearing for vibration.</source>
        <translation>Si son de otro tipo, indique --recipe dc-motor para arranques o --recipe bearing para vibración.</translation>
    </message>
    <message>
        <source>{count} features are constant and were left out: {features}.</source>
        <translation>{count} características son constantes y se omitieron: {features}.</translation>
    </message>
    <message>
        <source>Synthetic data: {count} of the recordings are simulated.</source>
        <translation>Datos sintéticos: {count} de las capturas son simuladas.</translation>
    </message>
    <message>
        <source>The figures compare methods, and say nothing about accuracy on real motors.</source>
        <translation>Las cifras comparan métodos y no dicen nada de la exactitud con motores reales.</translation>
    </message>
    <message>
        <source>Not every recording names its motor, so there are no figures with motors held out.</source>
        <translation>No todas las capturas indican su motor, así que no hay cifras con motores reservados.</translation>
    </message>
    <message>
        <source>A random split can overstate accuracy on new motors. Add a motor column to the manifest.</source>
        <translation>Una partición aleatoria puede exagerar la exactitud con motores nuevos. Añada la columna motor al manifiesto.</translation>
    </message>
    <message>
        <source>No class has a motor or bearing to spare, so there are no figures with motors held out.</source>
        <translation>A ninguna clase le sobra un motor o rodamiento, así que no hay cifras con motores reservados.</translation>
    </message>
    <message>
        <source>A random split can overstate accuracy on new ones. Record two or more of each class.</source>
        <translation>Una partición aleatoria puede exagerar la exactitud con piezas nuevas. Capture al menos dos de cada clase.</translation>
    </message>
    <message>
        <source>The figures with motors held out test only these classes: {tested}.</source>
        <translation>Las cifras con motores reservados solo evalúan estas clases: {tested}.</translation>
    </message>
    <message>
        <source>The others have one motor or bearing each, which stays in training: {untested}.</source>
        <translation>Las demás tienen un solo motor o rodamiento, que se queda en el entrenamiento: {untested}.</translation>
    </message>
    <message>
        <source>In {count} of {fits} fits, FF-FC-MIC&apos;s two subsets shared fewer than five features.</source>
        <translation>En {count} de {fits} ajustes, los dos subconjuntos de FF-FC-MIC compartieron menos de cinco características.</translation>
    </message>
    <message>
        <source>They were filled up with the features whose least FC value is greatest.</source>
        <translation>Se completaron con las características cuyo valor FC mínimo es mayor.</translation>
    </message>
    <message>
        <source>{file} cannot be used:</source>
        <translation>No se puede usar {file}:</translation>
    </message>
    <message>
        <source>Every good motor also stands under a fault&apos;s label, so none is left to learn from.</source>
        <translation>Todos los motores buenos figuran también con una etiqueta de defecto, así que no queda ninguno del que aprender.</translation>
    </message>
    <message>
        <source>Correct the labels.</source>
        <translation>Corrija las etiquetas.</translation>
    </message>
    <message>
        <source>No measurement could be made on most of the good motors.</source>
        <translation>No se pudo obtener ninguna medida en la mayoría de los motores buenos.</translation>
    </message>
    <message>
        <source>Look at a recording with `motor-station inspect`.</source>
        <translation>Examine una captura con `motor-station inspect`.</translation>
    </message>
    <message>
        <source>The paper&apos;s method needs bad motors as well as good ones.</source>
        <translation>El método del artículo necesita motores malos además de buenos.</translation>
    </message>
    <message>
        <source>Add labelled faults, or use the guarded method, which trains on good motors alone.</source>
        <translation>Añada defectos etiquetados o use el método protegido, que se entrena solo con motores buenos.</translation>
    </message>
    <message>
        <source>{count} recordings have no motor id, so the bounds are not counted in motors.</source>
        <translation>{count} capturas no tienen ID de motor, así que las cotas no se cuentan en motores.</translation>
    </message>
    <message>
        <source>Add a motor column to the manifest, or pass --distinct-motors if each recording is of a different motor.</source>
        <translation>Añada la columna motor al manifiesto, o use --distinct-motors si cada captura es de un motor distinto.</translation>
    </message>
    <message>
        <source>Labels contradict each other in {count} places, listed among the findings.</source>
        <translation>Las etiquetas se contradicen en {count} casos, indicados en los hallazgos.</translation>
    </message>
    <message>
        <source>Correct them, and train again.</source>
        <translation>Corríjalas y entrene de nuevo.</translation>
    </message>
    <message>
        <source>False rejects could be as high as {bound:.1%} ({wrong:.3g} of {motors} held-out good motors); the recipe allows {allowed:.1%}.</source>
        <translation>Los falsos rechazos podrían llegar al {bound:.1%} ({wrong:.3g} de {motors} motores buenos reservados); la receta permite el {allowed:.1%}.</translation>
    </message>
    <message>
        <source>Add at least {more} more good motors, and more again for each of them that is rejected.</source>
        <translation>Añada al menos {more} motores buenos más, y aún más por cada uno que se rechace.</translation>
    </message>
    <message>
        <source>Escapes could be as high as {bound:.1%} ({wrong:.3g} of {motors} held-out bad motors); the recipe allows {allowed:.1%}.</source>
        <translation>Los escapes podrían llegar al {bound:.1%} ({wrong:.3g} de {motors} motores malos reservados); la receta permite el {allowed:.1%}.</translation>
    </message>
    <message>
        <source>Add at least {more} more bad motors, and more again for each of them that passes.</source>
        <translation>Añada al menos {more} motores malos más, y aún más por cada uno que pase.</translation>
    </message>
    <message>
        <source>{file} is a copy of {original}, and was counted once.</source>
        <translation>{file} es una copia de {original} y se contó una vez.</translation>
    </message>
    <message>
        <source>{file} is a copy of {original} under another label.</source>
        <translation>{file} es una copia de {original} con otra etiqueta.</translation>
    </message>
    <message>
        <source>Only the latter was used.</source>
        <translation>Solo se usó este último.</translation>
    </message>
    <message>
        <source>The motor {motor} stands under several labels: {labels}.</source>
        <translation>El motor {motor} figura con varias etiquetas: {labels}.</translation>
    </message>
    <message>
        <source>It was not used as a good motor.</source>
        <translation>No se usó como motor bueno.</translation>
    </message>
    <message>
        <source>The label {label} counts as a fault, but most of its motors look good (motors: {motors}).</source>
        <translation>La etiqueta {label} cuenta como defecto, pero la mayoría de sus motores parecen buenos (motores: {motors}).</translation>
    </message>
    <message>
        <source>If it means healthy, correct it, or list it under files.good_labels in the recipe.</source>
        <translation>Si significa healthy, corríjala o añádala a files.good_labels en la receta.</translation>
    </message>
    <message>
        <source>{motor} is labelled good but looks bad. Furthest out: {measurement}.</source>
        <translation>{motor} está etiquetado como bueno, pero parece malo. Mayor desviación: {measurement}.</translation>
    </message>
    <message>
        <source>It did not widen the limits; check its label.</source>
        <translation>No amplió los límites; revise su etiqueta.</translation>
    </message>
    <message>
        <source>{motors} good motors, such as {example}, have shifted as a group. {measurement}: {value:.4g} {unit}, against {usual:.4g} {unit} for the rest.</source>
        <translation>{motors} motores buenos, como {example}, se han desplazado en grupo. {measurement}: {value:.4g} {unit}, frente a {usual:.4g} {unit} del resto.</translation>
    </message>
    <message>
        <source>They were learned as good, with limits of their own. If they are not good, relabel them.</source>
        <translation>Se aprendieron como buenos, con límites propios. Si no son buenos, cambie su etiqueta.</translation>
    </message>
    <message>
        <source>With the shifted motors learned, {escapes:.1%} of bad motors escape and {false_rejects:.1%} of good ones are rejected; without them, {escapes_without:.1%} and {false_rejects_without:.1%}.</source>
        <translation>Con los motores desplazados, escapa el {escapes:.1%} de los malos y se rechaza el {false_rejects:.1%} de los buenos; sin ellos, el {escapes_without:.1%} y el {false_rejects_without:.1%}.</translation>
    </message>
    <message>
        <source>What the shifted motors&apos; limits cost in escapes is unknown, since no bad motors were given.</source>
        <translation>Se desconoce cuántos escapes cuestan los límites de los motores desplazados, pues no se aportaron motores malos.</translation>
    </message>
    <message>
        <source>Good motors draw up to {value:.3g} A, and the cycle would fail them above {limit:.3g} A.</source>
        <translation>Los motores buenos consumen hasta {value:.3g} A, y el ciclo los rechazaría por encima de {limit:.3g} A.</translation>
    </message>
    <message>
        <source>Raise power.max_current_a in the recipe, or check the recordings&apos; scale.</source>
        <translation>Aumente power.max_current_a en la receta o compruebe la escala de las capturas.</translation>
    </message>
    <message>
        <source>Inrush</source>
        <translation>Pico de arranque</translation>
    </message>
    <message>
        <source>Run-up time</source>
        <translation>Tiempo de arranque</translation>
    </message>
    <message>
        <source>Run-up unevenness</source>
        <translation>Irregularidad de arranque</translation>
    </message>
    <message>
        <source>Running current</source>
        <translation>Corriente en marcha</translation>
    </message>
    <message>
        <source>Unsteadiness</source>
        <translation>Inestabilidad</translation>
    </message>
    <message>
        <source>Load jumps</source>
        <translation>Saltos de carga</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Ripple frequency</source>
        <translation>Frecuencia de rizado</translation>
    </message>
    <message>
        <source>Ripple size</source>
        <translation>Amplitud de rizado</translation>
    </message>
    <message>
        <source>Ripple shape</source>
        <translation>Forma del rizado</translation>
    </message>
    <message>
        <source>Once-a-turn line</source>
        <translation>Orden 1 del eje</translation>
    </message>
    <message>
        <source>Twice-a-turn line</source>
        <translation>Orden 2 del eje</translation>
    </message>
    <message>
        <source>Higher shaft orders</source>
        <translation>Órdenes superiores</translation>
    </message>
    <message>
        <source>Stray tone</source>
        <translation>Tono espurio</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Aspereza</translation>
    </message>
    <message>
        <source>Roughness below 300 Hz</source>
        <translation>Aspereza bajo 300 Hz</translation>
    </message>
    <message>
        <source>Roughness, 300 to 1500 Hz</source>
        <translation>Aspereza, 300 a 1500 Hz</translation>
    </message>
    <message>
        <source>Roughness above 1500 Hz</source>
        <translation>Aspereza sobre 1500 Hz</translation>
    </message>
    <message>
        <source>Roughness bursts</source>
        <translation>Ráfagas de aspereza</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Strong impacts</source>
        <translation>Impactos fuertes</translation>
    </message>
    <message>
        <source>Largest impact</source>
        <translation>Impacto máximo</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Desviación estándar</translation>
    </message>
    <message>
        <source>Root amplitude</source>
        <translation>Amplitud raíz</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>RMS</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>Asimetría</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>Curtosis</translation>
    </message>
    <message>
        <source>Crest factor</source>
        <translation>Factor de cresta</translation>
    </message>
    <message>
        <source>Clearance factor</source>
        <translation>Factor de holgura</translation>
    </message>
    <message>
        <source>Shape factor</source>
        <translation>Factor de forma</translation>
    </message>
    <message>
        <source>Impulse factor</source>
        <translation>Factor de impulso</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Spectrum mean</source>
        <translation>Media espectral</translation>
    </message>
    <message>
        <source>Spectrum variance</source>
        <translation>Varianza espectral</translation>
    </message>
    <message>
        <source>Spectrum skewness</source>
        <translation>Asimetría espectral</translation>
    </message>
    <message>
        <source>Spectrum kurtosis</source>
        <translation>Curtosis espectral</translation>
    </message>
    <message>
        <source>Centre frequency</source>
        <translation>Frecuencia central</translation>
    </message>
    <message>
        <source>Frequency spread</source>
        <translation>Dispersión de frecuencia</translation>
    </message>
    <message>
        <source>RMS frequency</source>
        <translation>Frecuencia RMS</translation>
    </message>
    <message>
        <source>Peak rate</source>
        <translation>Tasa de picos</translation>
    </message>
    <message>
        <source>Regularity</source>
        <translation>Regularidad</translation>
    </message>
    <message>
        <source>Frequency variation</source>
        <translation>Variación de frecuencia</translation>
    </message>
    <message>
        <source>Frequency skewness</source>
        <translation>Asimetría de frecuencia</translation>
    </message>
    <message>
        <source>Frequency kurtosis</source>
        <translation>Curtosis de frecuencia</translation>
    </message>
    <message>
        <source>Frequency root spread</source>
        <translation>Dispersión raíz de frecuencia</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Corriente</translation>
    </message>
    <message>
        <source>Joint distance</source>
        <translation>Distancia conjunta</translation>
    </message>
    <message>
        <source>Fault score</source>
        <translation>Índice de defecto</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Sin defecto</translation>
    </message>
    <message>
        <source>Unknown fault</source>
        <translation>Defecto desconocido</translation>
    </message>
    <message>
        <source>Slight noise</source>
        <translation>Ruido leve</translation>
    </message>
    <message>
        <source>Loud noise</source>
        <translation>Ruido fuerte</translation>
    </message>
    <message>
        <source>Harsh noise</source>
        <translation>Ruido áspero</translation>
    </message>
    <message>
        <source>Shaft unbalance</source>
        <translation>Eje desequilibrado</translation>
    </message>
    <message>
        <source>Bearing slipping</source>
        <translation>Rodamiento patina</translation>
    </message>
    <message>
        <source>Locked rotor</source>
        <translation>Rotor bloqueado</translation>
    </message>
    <message>
        <source>Short circuit</source>
        <translation>Cortocircuito</translation>
    </message>
    <message>
        <source>Weak magnet</source>
        <translation>Imán débil</translation>
    </message>
    <message>
        <source>Open coil</source>
        <translation>Bobina abierta</translation>
    </message>
    <message>
        <source>Shorted turns</source>
        <translation>Espiras en corto</translation>
    </message>
    <message>
        <source>High resistance</source>
        <translation>Resistencia alta</translation>
    </message>
    <message>
        <source>High friction</source>
        <translation>Fricción alta</translation>
    </message>
    <message>
        <source>Empty nest</source>
        <translation>Nido vacío</translation>
    </message>
    <message>
        <source>Welded relay</source>
        <translation>Relé pegado</translation>
    </message>
    <message>
        <source>Lost samples</source>
        <translation>Muestras perdidas</translation>
    </message>
    <message>
        <source>Reversed leads</source>
        <translation>Cables invertidos</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Low supply</source>
        <translation>Tensión baja</translation>
    </message>
    <message>
        <source>PASS</source>
        <translation>PASA</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>NO PASA</translation>
    </message>
    <message>
        <source>ERROR</source>
        <translation>ERROR</translation>
    </message>
    <message>
        <source>ABORTED</source>
        <translation>ABORTADO</translation>
    </message>
    <message>
        <source>RECORDED</source>
        <translation>REGISTRADO</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Aprobado</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>En duda</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>No aprobado</translation>
    </message>
    <message>
        <source>collection</source>
        <translation>recopilación</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>patrón</translation>
    </message>
    <message>
        <source>gauge study</source>
        <translation>estudio R y R</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>ensayo</translation>
    </message>
    <message>
        <source>import</source>
        <translation>importación</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simulado</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>reproducido</translation>
    </message>
    <message>
        <source>Start-up current</source>
        <translation>Corriente de arranque</translation>
    </message>
    <message>
        <source>Vibration, in frames</source>
        <translation>Vibración, por tramas</translation>
    </message>
    <message>
        <source>Learned limits and a classifier</source>
        <translation>Límites aprendidos y un clasificador</translation>
    </message>
    <message>
        <source>The paper&apos;s method</source>
        <translation>El método del artículo</translation>
    </message>
    <message>
        <source>GVFS</source>
        <translation>GVFS</translation>
    </message>
    <message>
        <source>Fisher score</source>
        <translation>Puntuación de Fisher</translation>
    </message>
    <message>
        <source>Mutual information</source>
        <translation>Información mutua</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianza</translation>
    </message>
    <message>
        <source>F-test</source>
        <translation>Prueba F</translation>
    </message>
    <message>
        <source>Chi-square</source>
        <translation>Ji cuadrado</translation>
    </message>
    <message>
        <source>FF-FC-MIC</source>
        <translation>FF-FC-MIC</translation>
    </message>
    <message>
        <source>Recursive elimination</source>
        <translation>Eliminación recursiva</translation>
    </message>
    <message>
        <source>Boosted trees</source>
        <translation>Árboles potenciados</translation>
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
        <translation>Bayes ingenuo</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Señal</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberación</translation>
    </message>
    <message>
        <source>Fixed limits</source>
        <translation>Límites fijos</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Alimentación</translation>
    </message>
    <message>
        <source>Serial numbers</source>
        <translation>N.º de serie</translation>
    </message>
    <message>
        <source>Retests</source>
        <translation>Repruebas</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>Kind of signal</source>
        <translation>Tipo de señal</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Sample rate (Hz)</source>
        <translation>Frecuencia de muestreo (Hz)</translation>
    </message>
    <message>
        <source>Wavelet</source>
        <translation>Wavelet</translation>
    </message>
    <message>
        <source>Test length for new models (s)</source>
        <translation>Duración de prueba para modelos nuevos (s)</translation>
    </message>
    <message>
        <source>Start of the windows (s; empty: the onset)</source>
        <translation>Inicio de las ventanas (s; vacío: el arranque)</translation>
    </message>
    <message>
        <source>Ripple pulses a turn (empty: learned)</source>
        <translation>Pulsos de rizado por vuelta (vacío: aprendido)</translation>
    </message>
    <message>
        <source>Samples in a frame (vibration only)</source>
        <translation>Muestras por trama (solo vibración)</translation>
    </message>
    <message>
        <source>Channel, where a file has several</source>
        <translation>Canal, si el archivo tiene varios</translation>
    </message>
    <message>
        <source>Sample rate, where a file states none (Hz)</source>
        <translation>Muestreo, si el archivo no lo indica (Hz)</translation>
    </message>
    <message>
        <source>Scale (such as amperes a volt)</source>
        <translation>Escala (p. ej., amperios por voltio)</translation>
    </message>
    <message>
        <source>Other words for healthy, with commas</source>
        <translation>Otras palabras para healthy, con comas</translation>
    </message>
    <message>
        <source>Share of good motors that may be rejected (0.002 is 0.2 %)</source>
        <translation>Fracción admisible de buenos rechazados (0.002 es 0.2 %)</translation>
    </message>
    <message>
        <source>Serials may differ in capitals alone</source>
        <translation>Los n.º de serie pueden diferir solo en mayúsculas</translation>
    </message>
    <message>
        <source>Naive Bayes, {}</source>
        <translation>Bayes ingenuo, {}</translation>
    </message>
    <message>
        <source>k-NN, {}</source>
        <translation>k-NN, {}</translation>
    </message>
    <message>
        <source>SVM grid after {}, {}</source>
        <translation>Rejilla de SVM tras {}, {}</translation>
    </message>
    <message>
        <source>Selectors and classifiers, {}</source>
        <translation>Selectores y clasificadores, {}</translation>
    </message>
    <message>
        <source>random split</source>
        <translation>división aleatoria</translation>
    </message>
    <message>
        <source>motors held out</source>
        <translation>motores reservados</translation>
    </message>
    <message>
        <source>Good rejected</source>
        <translation>Falso rechazo</translation>
    </message>
    <message>
        <source>Bad passed</source>
        <translation>Escapes</translation>
    </message>
    <message>
        <source>Test length (s)</source>
        <translation>Duración de la prueba (s)</translation>
    </message>
    <message>
        <source>Learned limits</source>
        <translation>Límites aprendidos</translation>
    </message>
    <message>
        <source>Trained on simulated data. It says nothing about real motors.</source>
        <translation>Entrenado con datos simulados. No dice nada de los motores reales.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>If a fault had never been taught</source>
        <translation>Si un defecto nunca se hubiera enseñado</translation>
    </message>
    <message>
        <source>Each fault in turn was left out of training, and its motors then judged.</source>
        <translation>Cada defecto se dejó por turno fuera del entrenamiento, y luego se juzgaron sus motores.</translation>
    </message>
    <message>
        <source>A shorter test is recommended only for a fit model with bad motors to try.</source>
        <translation>Solo se recomienda una prueba más corta con un modelo apto y motores malos con los que comprobarla.</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Good motors in blue, bad in orange, limits in red.</source>
        <translation>Motores buenos en azul, malos en naranja, límites en rojo.</translation>
    </message>
    <message>
        <source>The selector&apos;s score for each feature.</source>
        <translation>La puntuación que da el selector a cada característica.</translation>
    </message>
    <message>
        <source>Used only to choose C and gamma; the held-out figures above are the ones to trust.</source>
        <translation>Solo sirve para elegir C y gamma; las cifras fiables son las de los motores reservados, más arriba.</translation>
    </message>
    <message>
        <source>Training report: {name}</source>
        <translation>Informe de entrenamiento: {name}</translation>
    </message>
    <message>
        <source>Recipe {recipe}. {method}, from {count} recordings.</source>
        <translation>Receta {recipe}. {method}, a partir de {count} capturas.</translation>
    </message>
    <message>
        <source>The motors were dealt into five folds, and each fold was judged by a model fitted from nothing on the others. Bounds are one-sided and counted in motors. The recipe asks for {false_rejects} false rejects and {escapes} escapes.</source>
        <translation>Los motores se repartieron en cinco grupos, y cada uno fue juzgado por un modelo ajustado desde cero con los demás. Las cotas son unilaterales y se cuentan en motores. La receta admite un {false_rejects} de falsos rechazos y un {escapes} de escapes.</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Aprobación</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Defecto</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>Failed as unknown</source>
        <translation>Rechazados como desconocido</translation>
    </message>
    <message>
        <source>Error rates against test time</source>
        <translation>Tasas de error según la duración de la prueba</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Inferior</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Superior</translation>
    </message>
    <message>
        <source>{selector} kept {kept} of {count} features for the {classifier}, which objects above a score of {margin:.2f}.</source>
        <translation>{selector} conservó {kept} de {count} características para el clasificador ({classifier}), que rechaza por encima de una puntuación de {margin:.2f}.</translation>
    </message>
    <message>
        <source>Findings in the data</source>
        <translation>Hallazgos en los datos</translation>
    </message>
    <message>
        <source>What held-out recordings were called</source>
        <translation>Cómo se juzgaron las capturas reservadas</translation>
    </message>
    <message>
        <source>Labelled as</source>
        <translation>Etiquetado como</translation>
    </message>
    <message>
        <source>Judged as</source>
        <translation>Juzgado como</translation>
    </message>
    <message>
        <source>“{good}” means PASS.</source>
        <translation>«{good}» significa PASA.</translation>
    </message>
    <message>
        <source>Speed and shaft orders take {pulses} ripple pulses as one turn. If that is wrong, set signal.pulses_per_turn in the recipe.</source>
        <translation>La velocidad y los órdenes del eje toman {pulses} pulsos de rizado como una vuelta. Si no es así, indique signal.pulses_per_turn en la receta.</translation>
    </message>
    <message>
        <source>{limit}, group {number}</source>
        <translation>{limit}, grupo {number}</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>NOT fit for release, on a simulated rig only.</source>
        <translation>NO apto para liberar; solo para un banco simulado.</translation>
    </message>
    <message>
        <source>Fit for release.</source>
        <translation>Apto para liberar.</translation>
    </message>
    <message>
        <source>NOT fit for release.</source>
        <translation>NO apto para liberar.</translation>
    </message>
    <message>
        <source>Recommended: the shortest test that keeps these rates is {seconds:g} s.</source>
        <translation>Recomendación: la prueba más corta que mantiene estas tasas dura {seconds:g} s.</translation>
    </message>
    <message>
        <source>unknown: there are too few motors to hold any out</source>
        <translation>se desconoce: hay muy pocos motores para reservar alguno</translation>
    </message>
    <message>
        <source>{share} of {count} held-out motors; at most {bound}, with 95 % confidence</source>
        <translation>{share} de {count} motores reservados; como máximo {bound}, con un 95 % de confianza</translation>
    </message>
    <message>
        <source>{share} of {count} held-out recordings; at most {bound}, with 95 % confidence</source>
        <translation>{share} de {count} capturas reservadas; como máximo {bound}, con un 95 % de confianza</translation>
    </message>
    <message>
        <source>Fit for release, on a simulated rig only.</source>
        <translation>Apto para liberar, solo en un banco simulado.</translation>
    </message>
    <message>
        <source>The escape rate is unknown: no bad motors were held out to measure it.</source>
        <translation>La tasa de escapes se desconoce: no se reservaron motores malos para medirla.</translation>
    </message>
    <message>
        <source>Good motors rejected: {rate}.</source>
        <translation>Motores buenos rechazados: {rate}.</translation>
    </message>
    <message>
        <source>Bad motors passed: {rate}.</source>
        <translation>Motores malos aprobados: {rate}.</translation>
    </message>
    <message>
        <source>Faults named rightly: {share}.</source>
        <translation>Defectos bien identificados: {share}.</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Hora (UTC)</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Estación</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nido</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>{others} of {count} motors have not passed, and are listed first.</source>
        <translation>{others} de {count} motores no han aprobado y figuran al principio de la lista.</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>N.º de serie</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Last test (UTC)</source>
        <translation>Última prueba (UTC)</translation>
    </message>
    <message>
        <source>Test certificate</source>
        <translation>Certificado de prueba</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Fixed low</source>
        <translation>Límite fijo inferior</translation>
    </message>
    <message>
        <source>Fixed high</source>
        <translation>Límite fijo superior</translation>
    </message>
    <message>
        <source>Cleared by {name} at {time} UTC: {why}</source>
        <translation>Desbloqueado por {name} el {time} UTC: {why}</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>{subject}. Issued {time} UTC.</source>
        <translation>{subject}. Emitido el {time} UTC.</translation>
    </message>
    <message>
        <source>SIMULATION. No real motor was tested, and this certifies none.</source>
        <translation>SIMULACIÓN. No se probó ningún motor real, y esto no certifica ninguno.</translation>
    </message>
    <message>
        <source>Motor {serial}</source>
        <translation>Motor {serial}</translation>
    </message>
    <message>
        <source>Lot {lot}</source>
        <translation>Lote {lot}</translation>
    </message>
    <message>
        <source>cleared by {name}: {why}</source>
        <translation>desbloqueado por {name}: {why}</translation>
    </message>
    <message>
        <source>Measurements of attempt {number}</source>
        <translation>Medidas del intento {number}</translation>
    </message>
    <message>
        <source>Tests as {type}</source>
        <translation>Pruebas como {type}</translation>
    </message>
    <message>
        <source>All {count} motors passed.</source>
        <translation>Los {count} motores han aprobado.</translation>
    </message>
    <message>
        <source>First-pass yield: {share} of {count} motors.</source>
        <translation>Bien a la primera: {share} de {count} motores.</translation>
    </message>
    <message>
        <source>held</source>
        <translation>retenido</translation>
    </message>
    <message>
        <source>Test {id}, with software {version}</source>
        <translation>Prueba {id}, con el software {version}</translation>
    </message>
    <message>
        <source>Rig: {rig}</source>
        <translation>Banco: {rig}</translation>
    </message>
    <message>
        <source>Recipe SHA-256: {digest}</source>
        <translation>SHA-256 de la receta: {digest}</translation>
    </message>
    <message>
        <source>Model SHA-256: {digest}</source>
        <translation>SHA-256 del modelo: {digest}</translation>
    </message>
    <message>
        <source>Feature selector</source>
        <translation>Selector de características</translation>
    </message>
    <message>
        <source>Share of the features kept</source>
        <translation>Fracción de características conservadas</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Clasificador</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Highest bound on false rejects (0.03 is 3 %)</source>
        <translation>Cota máxima de falsos rechazos (0.03 es 3 %)</translation>
    </message>
    <message>
        <source>Highest bound on escapes (0.1 is 10 %)</source>
        <translation>Cota máxima de escapes (0.1 es 10 %)</translation>
    </message>
    <message>
        <source>Cut power above (A)</source>
        <translation>Cortar la tensión por encima de (A)</translation>
    </message>
    <message>
        <source>Most current that counts as off (A)</source>
        <translation>Corriente máxima que cuenta como apagado (A)</translation>
    </message>
    <message>
        <source>Stalled if the current has not fallen after (s)</source>
        <translation>Bloqueado si la corriente no baja tras (s)</translation>
    </message>
    <message>
        <source>Lowest supply (V)</source>
        <translation>Alimentación mínima (V)</translation>
    </message>
    <message>
        <source>Highest supply (V)</source>
        <translation>Alimentación máxima (V)</translation>
    </message>
    <message>
        <source>Pattern (a regular expression)</source>
        <translation>Formato (expresión regular)</translation>
    </message>
    <message>
        <source>Each motor carries a serial number</source>
        <translation>Cada motor lleva número de serie</translation>
    </message>
    <message>
        <source>Most powered attempts for one motor</source>
        <translation>Máximo de intentos con tensión por motor</translation>
    </message>
    <message>
        <source>Rest between attempts (s)</source>
        <translation>Reposo entre intentos (s)</translation>
    </message>
    <message>
        <source>Stop after this many failures in a row (empty: never)</source>
        <translation>Parar tras estos rechazos seguidos (vacío: nunca)</translation>
    </message>
    <message>
        <source>Hours between reference checks (empty: none)</source>
        <translation>Horas entre verificaciones con patrón (vacío: ninguna)</translation>
    </message>
    <message>
        <source>Checking files</source>
        <translation>Comprobando archivos</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>Reading recordings</source>
        <translation>Leyendo capturas</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Midiendo</translation>
    </message>
    <message>
        <source>Searching C and gamma</source>
        <translation>Buscando C y gamma</translation>
    </message>
    <message>
        <source>Computing MIC</source>
        <translation>Calculando MIC</translation>
    </message>
    <message>
        <source>Validating on held-out motors</source>
        <translation>Validando con motores reservados</translation>
    </message>
    <message>
        <source>Validating without the shifted lot</source>
        <translation>Validando sin el lote desplazado</translation>
    </message>
    <message>
        <source>Leaving each fault out</source>
        <translation>Omitiendo cada defecto por turno</translation>
    </message>
    <message>
        <source>Replaying stored tests</source>
        <translation>Reevaluando pruebas guardadas</translation>
    </message>
    <message>
        <source>Measuring {} s tests</source>
        <translation>Midiendo pruebas de {} s</translation>
    </message>
    <message>
        <source>Validating {} s tests</source>
        <translation>Validando pruebas de {} s</translation>
    </message>
    <message>
        <source>Validating with {}</source>
        <translation>Validando con {}</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Folder:</source>
        <translation>Carpeta:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Mostrar:</translation>
    </message>
</context>
<context>
    <name>model</name>
    <message>
        <source>live</source>
        <translation>activo</translation>
    </message>
    <message>
        <source>live, provisional</source>
        <translation>activo, provisional</translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation>en paralelo</translation>
    </message>
    <message>
        <source>retired</source>
        <translation>retirado</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>candidato</translation>
    </message>
</context>
<context>
    <name>reason</name>
    <message>
        <source>Why? This goes into the audit log.</source>
        <translation>¿Motivo? Queda en la auditoría.</translation>
    </message>
</context>
<context>
    <name>share</name>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
</context>
<context>
    <name>stock</name>
    <message>
        <source>Nothing is labelled yet. Record or import good motors first.</source>
        <translation>Aún no hay nada etiquetado. Capture o importe primero motores buenos.</translation>
    </message>
    <message>
        <source>A release needs at least {count} more good motors.</source>
        <translation>Para liberar faltan al menos {count} motores buenos.</translation>
    </message>
    <message>
        <source>To bound escapes, it needs at least {count} more bad ones.</source>
        <translation>Para acotar los escapes faltan al menos {count} malos.</translation>
    </message>
    <message>
        <source>These may be enough for a release. Training will tell.</source>
        <translation>Pueden bastar para liberar. El entrenamiento lo dirá.</translation>
    </message>
    <message>
        <source>{count} recordings have no motor id.</source>
        <translation>{count} capturas no tienen ID de motor.</translation>
    </message>
</context>
</TS>

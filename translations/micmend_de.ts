<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>%1, fold %2</source>
        <translation>%1, Fold %2</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Missing files: %1. “micmend-cli info” lists them.</source>
        <translation>Fehlende Dateien: %1. „micmend-cli info“ listet sie auf.</translation>
    </message>
    <message>
        <source>F1 (%): iteration 0 → stopped</source>
        <translation>F1 (%): Iteration 0 → Abbruch</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Sauber</translation>
    </message>
    <message>
        <source>Macro</source>
        <translation>Makro</translation>
    </message>
    <message>
        <source>True MSE (dB²)</source>
        <translation>Wahrer MSE (dB²)</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sitzungen</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Data: %1.</source>
        <translation>Daten: %1.</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Fehlt: %1</translation>
    </message>
    <message>
        <source>Add --json to list all that are missing.</source>
        <translation>Mit --json werden alle fehlenden Dateien aufgelistet.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Wrote %1 simulated scenes as %2 files.</source>
        <translation>%1 simulierte Szenen in %2 Dateien geschrieben.</translation>
    </message>
    <message>
        <source>Studying</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>%1 at iteration %2</source>
        <translation>%1 bei Iteration %2</translation>
    </message>
    <message>
        <source>Macro F1 (%)</source>
        <translation>Makro-F1 (%)</translation>
    </message>
    <message>
        <source>Measured here</source>
        <translation>Hier gemessen</translation>
    </message>
    <message>
        <source>Published, on real SINS</source>
        <translation>Publiziert, mit echten SINS-Daten</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Sample rate (Hz)</source>
        <translation>Abtastrate (Hz)</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>Dauer (s)</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>Merkmalsberechnung</translation>
    </message>
    <message>
        <source>Saved %1 channels × %2 bands × %3 frames.</source>
        <translation>%1 Kanäle × %2 Bänder × %3 Frames gespeichert.</translation>
    </message>
    <message>
        <source>%1 needs every channel. Recover the recording first, or use dcase-baseline.</source>
        <translation>%1 benötigt alle Kanäle. Rekonstruieren Sie zuerst die Aufnahme oder verwenden Sie dcase-baseline.</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>Klassifikation</translation>
    </message>
    <message>
        <source>Model: %1.</source>
        <translation>Modell: %1.</translation>
    </message>
    <message>
        <source>The recording is mono. Recovery needs at least two channels.</source>
        <translation>Die Aufnahme ist mono. Die Rekonstruktion benötigt mindestens zwei Kanäle.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Rekonstruktion</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>No faults found.</source>
        <translation>Keine Störungen gefunden.</translation>
    </message>
    <message>
        <source>Channel %1, %2–%3 s, %4: %5</source>
        <translation>Kanal %1, %2–%3 s, %4: %5</translation>
    </message>
    <message>
        <source>MSE (dB²)</source>
        <translation>MSE (dB²)</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteration</translation>
    </message>
    <message>
        <source>Residual MSE (dB²)</source>
        <translation>Residuum (dB²)</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>Abbruch</translation>
    </message>
    <message>
        <source>best</source>
        <translation>Optimum</translation>
    </message>
    <message>
        <source>Method: %1. Stopping rule: %2.</source>
        <translation>Methode: %1. Abbruchregel: %2.</translation>
    </message>
    <message>
        <source>%1 holds no audio files.</source>
        <translation>%1 enthält keine Audiodateien.</translation>
    </message>
    <message>
        <source>%1: faults recovered: %2.</source>
        <translation>%1: rekonstruierte Störungen: %2.</translation>
    </message>
    <message>
        <source>%1 of %2 files could not be recovered.</source>
        <translation>%1 von %2 Dateien konnten nicht rekonstruiert werden.</translation>
    </message>
    <message>
        <source>Locating</source>
        <translation>Ortung</translation>
    </message>
    <message>
        <source>Separating</source>
        <translation>Quellentrennung</translation>
    </message>
    <message>
        <source>Source %1: %2°</source>
        <translation>Quelle %1: %2°</translation>
    </message>
    <message>
        <source>The array is taken to be a SINS node: a line at 5 cm spacing, with 0° toward the last channel.</source>
        <translation>Als Array wird ein SINS-Knoten angenommen: eine Linie mit 5 cm Mikrofonabstand und 0° in Richtung des letzten Kanals.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Unrecovered</source>
        <translation>Ohne Rekonstr.</translation>
    </message>
    <message>
        <source>Failed channel skipped</source>
        <translation>Ohne Ausfallkanal</translation>
    </message>
    <message>
        <source>Iteration %1</source>
        <translation>Iteration %1</translation>
    </message>
    <message>
        <source>Stopped by %1</source>
        <translation>Abbruch durch %1</translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation>F1 (%)</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Abbruch</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Validation F1</source>
        <translation>Valid.-F1</translation>
    </message>
    <message>
        <source>Test F1</source>
        <translation>Test-F1</translation>
    </message>
    <message>
        <source>Mean iterations</source>
        <translation>Mittl. Iterationen</translation>
    </message>
    <message>
        <source>%1 was chosen on %2 validation sessions, and scored on %3 test sessions.</source>
        <translation>%1 wurde anhand von %2 Validierungssitzungen gewählt und auf %3 Testsitzungen bewertet.</translation>
    </message>
    <message>
        <source>Method: %1.</source>
        <translation>Methode: %1.</translation>
    </message>
    <message>
        <source>Name a recording, or a data set and one of its clips with --clip.</source>
        <translation>Geben Sie eine Aufnahme an oder einen Datensatz und mit --clip einen seiner Clips.</translation>
    </message>
    <message>
        <source>A clip of a data set needs --layout.</source>
        <translation>Für einen Clip aus einem Datensatz ist --layout nötig.</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it as in 2017-01-30T09:00:00.</source>
        <translation>„%1“ ist keine Zeitangabe. Schreiben Sie z.&#xa0;B. 2017-01-30T09:00:00.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>%1: %2%, about %3 left</source>
        <translation>%1: %2&#xa0;%, noch etwa %3</translation>
    </message>
    <message>
        <source>There is no translation for “%1”, so the text is in English.</source>
        <translation>Für „%1“ gibt es keine Übersetzung, daher erscheint der Text auf Englisch.</translation>
    </message>
    <message>
        <source>table2 trains from scratch on every fold, so it takes no --fold, --split or --from.</source>
        <translation>table2 trainiert für jeden Fold von Grund auf neu; --fold, --split und --from sind daher nicht zulässig.</translation>
    </message>
    <message>
        <source>Using %1, which is trained already.</source>
        <translation>%1 ist bereits trainiert und wird verwendet.</translation>
    </message>
    <message>
        <source>F1 (%): measured here (published)</source>
        <translation>F1 (%): hier gemessen (publiziert)</translation>
    </message>
    <message>
        <source>Trained with the %1 preset. In brackets: as published by Nakadai and Onishi, on real SINS.</source>
        <translation>Trainiert mit der Voreinstellung %1. In Klammern: die von Nakadai und Onishi publizierten Werte für echte SINS-Daten.</translation>
    </message>
    <message>
        <source>Step %1 of %2: loss %3, validation loss %4, about %5 left</source>
        <translation>Schritt %1 von %2: Verlust %3, Validierungsverlust %4, noch etwa %5</translation>
    </message>
    <message>
        <source>Training on %1 clips (%2), and validating on %3 from other sessions.</source>
        <translation>Training mit %1 Clips (%2), Validierung mit %3 Clips aus anderen Sitzungen.</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>“%1” is not understood. Write it as in %2.</source>
        <translation>„%1“ wurde nicht verstanden. Schreiben Sie z.&#xa0;B. %2.</translation>
    </message>
    <message>
        <source>Apply the command line</source>
        <translation>Befehlszeile anwenden</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>To reproduce it</source>
        <translation>Zum Reproduzieren</translation>
    </message>
    <message>
        <source>Made with MicMend %1.</source>
        <translation>Erstellt mit MicMend %1.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>RMS error (dB)</source>
        <translation>RMS-Fehler (dB)</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>SIMULIERT</translation>
    </message>
    <message>
        <source>Cells outlined in green are recovered, not measured</source>
        <translation>Grün umrandete Zellen sind rekonstruiert, nicht gemessen</translation>
    </message>
    <message>
        <source>Recording: %1</source>
        <translation>Aufnahme: %1</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>From %1 s to %2 s</source>
        <translation>Von %1 s bis %2 s</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <translation>Studie: %1</translation>
    </message>
    <message>
        <source>The nodes do not seem to record the same time.</source>
        <translation>Die Knoten scheinen nicht denselben Zeitraum aufgenommen zu haben.</translation>
    </message>
    <message>
        <source>from zero</source>
        <translation>ab null</translation>
    </message>
    <message>
        <source>%L1 clips from %2.</source>
        <translation>%L1 Clips. Quelle: %2.</translation>
    </message>
    <message>
        <source>So far %L1 of %L2 clips from %3.</source>
        <translation>Bisher %L1 von %L2 Clips. Quelle: %3.</translation>
    </message>
    <message>
        <source>The data set has no clips.</source>
        <translation>Der Datensatz enthält keine Clips.</translation>
    </message>
    <message>
        <source>Loss (nats)</source>
        <translation>Verlust (nats)</translation>
    </message>
    <message>
        <source>Loss (dB²)</source>
        <translation>Verlust (dB²)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Precision (%)</source>
        <translation>Precision (%)</translation>
    </message>
    <message>
        <source>Recall (%)</source>
        <translation>Recall (%)</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Rekonstruiert</translation>
    </message>
    <message>
        <source>Not yet filled</source>
        <translation>Noch nicht gefüllt</translation>
    </message>
    <message>
        <source>Recovered, iteration %1</source>
        <translation>Rekonstruiert, Iteration %1</translation>
    </message>
    <message>
        <source>Evidence for %1</source>
        <translation>Evidenz für %1</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>Log-Odds</translation>
    </message>
    <message>
        <source>log-odds</source>
        <translation>Log-Odds</translation>
    </message>
    <message>
        <source>Change (dB)</source>
        <translation>Änderung (dB)</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Aufgenommen</translation>
    </message>
    <message>
        <source>%1: separated at %2°</source>
        <translation>%1: getrennt bei %2°</translation>
    </message>
    <message>
        <source>HARK level (dB)</source>
        <translation>HARK-Pegel (dB)</translation>
    </message>
    <message>
        <source>Target: separated by GHDSS-AS</source>
        <translation>Ziel: mit GHDSS-AS getrennt</translation>
    </message>
    <message>
        <source>The regression branch’s output</source>
        <translation>Ausgabe des Regressionszweigs</translation>
    </message>
    <message>
        <source>Output − target</source>
        <translation>Ausgabe − Ziel</translation>
    </message>
    <message>
        <source>Error (dB)</source>
        <translation>Fehler (dB)</translation>
    </message>
    <message>
        <source>No fault in view</source>
        <translation>Keine Störung im Ausschnitt</translation>
    </message>
    <message>
        <source>Level (dB)</source>
        <translation>Pegel (dB)</translation>
    </message>
    <message>
        <source>Change since the last step</source>
        <translation>Änderung seit letztem Schritt</translation>
    </message>
    <message>
        <source>Each cell’s best iteration</source>
        <translation>Beste Iteration je Zelle</translation>
    </message>
    <message>
        <source>Mean fill</source>
        <translation>Mittelwertfüllung</translation>
    </message>
    <message>
        <source>Zero start</source>
        <translation>Nullstart</translation>
    </message>
    <message>
        <source>%1, iteration %2</source>
        <translation>%1, Iteration %2</translation>
    </message>
    <message>
        <source>best: %1</source>
        <translation>Optimum: %1</translation>
    </message>
    <message>
        <source>Drift from iteration 0 (dB²)</source>
        <translation>Drift seit Iteration 0 (dB²)</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>stop: %1</source>
        <translation>Abbruch: %1</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Class probability</source>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>kHz</source>
        <translation>kHz</translation>
    </message>
    <message>
        <source>MUSIC power (dB)</source>
        <translation>MUSIC-Leistung (dB)</translation>
    </message>
    <message>
        <source>Direction (°)</source>
        <translation>Richtung (°)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Geräusch</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>Frequenz (kHz)</translation>
    </message>
    <message>
        <source>The same at iteration 0 (dB)</source>
        <translation>Dasselbe bei Iteration 0 (dB)</translation>
    </message>
    <message>
        <source>Both models were trained on %1.</source>
        <translation>Trainingsdaten beider Modelle: %1.</translation>
    </message>
    <message>
        <source>In percent. Left: %1. Right: %2. Intervals are of F1, resampled by session.</source>
        <translation>In Prozent. Links: %1. Rechts: %2. Die Intervalle gelten für F1 (Resampling nach Sitzungen).</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>95% interval of F1 (%)</source>
        <translation>95-%-Intervall von F1 (%)</translation>
    </message>
    <message>
        <source>%1: the clips in this cell.</source>
        <translation>%1: die Clips in dieser Zelle.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Double-click one to open it at that iteration.</source>
        <translation>Ein Doppelklick öffnet den Clip bei dieser Iteration.</translation>
    </message>
    <message>
        <source>Class when clean</source>
        <translation>Klasse bei sauberem Signal</translation>
    </message>
    <message>
        <source>Class at iteration 0</source>
        <translation>Klasse bei Iteration 0</translation>
    </message>
    <message>
        <source>Class at the last iteration</source>
        <translation>Klasse bei der letzten Iteration</translation>
    </message>
    <message>
        <source>Choosing a rule needs a finished run of a method that iterates, and two sessions of a class.</source>
        <translation>Die Wahl einer Regel erfordert einen abgeschlossenen Lauf einer iterativen Methode und zwei Sitzungen einer Klasse.</translation>
    </message>
    <message>
        <source>Tuned on %1 validation sessions, best first, and scored on the other %2.</source>
        <translation>Auf %1 Validierungssitzungen abgestimmt (beste zuerst) und auf den übrigen %2 bewertet.</translation>
    </message>
    <message>
        <source>Test MSE</source>
        <translation>Test-MSE</translation>
    </message>
    <message>
        <source>F1 below best</source>
        <translation>F1 unter Opt.</translation>
    </message>
    <message>
        <source>Double-click a rule to use it.</source>
        <translation>Ein Doppelklick übernimmt die Regel.</translation>
    </message>
    <message>
        <source>Validation macro F1 (%)</source>
        <translation>Makro-F1 der Validierung (%)</translation>
    </message>
    <message>
        <source>Test macro F1 (%)</source>
        <translation>Makro-F1 im Test (%)</translation>
    </message>
    <message>
        <source>Macro F1 below the best iteration’s (points)</source>
        <translation>Rückstand im Makro-F1 auf die beste Iteration (Punkte)</translation>
    </message>
    <message>
        <source>%1 (chosen)</source>
        <translation>%1 (gewählt)</translation>
    </message>
    <message>
        <source>Macro F1 in percent.</source>
        <translation>Makro-F1 in Prozent.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Pinned runs stay on the plots. Double-click a run to show it.</source>
        <translation>Angeheftete Läufe bleiben in den Diagrammen. Ein Doppelklick zeigt den Lauf an.</translation>
    </message>
    <message>
        <source>F1 at iteration 0 → at the stop, for each failed channel. The darker, the more a class depends on it. “Each channel” fills the grid.</source>
        <translation>F1 bei Iteration 0 → beim Abbruch, je ausgefallenem Kanal. Je dunkler, desto stärker hängt eine Klasse von ihm ab. „Jeder Kanal“ füllt das Raster.</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publiziert</translation>
    </message>
    <message>
        <source>Press Run to study the data set</source>
        <translation>„Start“ führt die Studie am Datensatz aus</translation>
    </message>
    <message>
        <source>The clips have no labels</source>
        <translation>Die Clips haben keine Labels</translation>
    </message>
    <message>
        <source>clean %1</source>
        <translation>sauber %1</translation>
    </message>
    <message>
        <source>unrecovered %1</source>
        <translation>ohne Rekonstr. %1</translation>
    </message>
    <message>
        <source>skipped %1</source>
        <translation>ohne Kanal %1</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>stumm</translation>
    </message>
    <message>
        <source>dropouts</source>
        <translation>Aussetzer</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>hum</source>
        <translation>Brummen</translation>
    </message>
    <message>
        <source>clipping</source>
        <translation>Clipping</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>konstant</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>Distributed</source>
        <translation>Verteilt</translation>
    </message>
    <message>
        <source>Mean of the others</source>
        <translation>Mittel der anderen</translation>
    </message>
    <message>
        <source>Ridge regression</source>
        <translation>Ridge-Regression</translation>
    </message>
    <message>
        <source>Autoencoder</source>
        <translation>Autoencoder</translation>
    </message>
    <message>
        <source>Masked network</source>
        <translation>Maskiertes Netz</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>Fixed count</source>
        <translation>Feste Anzahl</translation>
    </message>
    <message>
        <source>Residual below</source>
        <translation>Residuum unter</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>Fold %1</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>Alle Clips</translation>
    </message>
    <message>
        <source>Test sessions</source>
        <translation>Testsitzungen</translation>
    </message>
    <message>
        <source>Test clips (leaky, as in the paper)</source>
        <translation>Testclips (Datenleck, wie im Artikel)</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Signed error</source>
        <translation>Fehler (±)</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>Letzte Änderung</translation>
    </message>
    <message>
        <source>Best iteration</source>
        <translation>Beste Iteration</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Okklusion</translation>
    </message>
    <message>
        <source>Separated</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Regression</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Recall (% of row)</source>
        <translation>Recall (% der Zeile)</translation>
    </message>
    <message>
        <source>Precision (% of column)</source>
        <translation>Precision (% der Spalte)</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>The strongest source, as GHDSS-AS separates it from clean, failed and recovered audio.</source>
        <translation>Die stärkste Quelle, wie GHDSS-AS sie aus dem sauberen, dem ausgefallenen und dem rekonstruierten Signal trennt.</translation>
    </message>
    <message>
        <source>What PS-CNN’s regression branch gives, beside the separated sound that it is trained to give.</source>
        <translation>Die Ausgabe des Regressionszweigs von PS-CNN neben dem getrennten Signal, auf das er trainiert ist.</translation>
    </message>
    <message>
        <source>Each failed cell takes the mean of the healthy channels, in dB.</source>
        <translation>Jede ausgefallene Zelle erhält den Mittelwert der intakten Kanäle, in dB.</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 Kanäle</translation>
    </message>
    <message>
        <source>%1 kHz</source>
        <translation>%1 kHz</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Channel %1: %2 (simulated)</source>
        <translation>Kanal %1: %2 (simuliert)</translation>
    </message>
    <message>
        <source>Channel %1: marked</source>
        <translation>Kanal %1: markiert</translation>
    </message>
    <message>
        <source>%1, from %2 s</source>
        <translation>%1, ab %2 s</translation>
    </message>
    <message>
        <source>%1, %2–%3 s</source>
        <translation>%1, %2–%3 s</translation>
    </message>
    <message>
        <source>Residual below %1</source>
        <translation>Residuum &lt; %1</translation>
    </message>
    <message>
        <source>%1 is not audio that can be read: %2</source>
        <translation>%1 ist keine lesbare Audiodatei: %2</translation>
    </message>
    <message>
        <source>%1 is empty: it holds no samples.</source>
        <translation>%1 ist leer: Die Datei enthält keine Abtastwerte.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened.</source>
        <translation>%1 wurde seit dem Öffnen geändert.</translation>
    </message>
    <message>
        <source>The recording has %1 channels; the limit is %2.</source>
        <translation>Die Aufnahme hat %1 Kanäle; möglich sind höchstens %2.</translation>
    </message>
    <message>
        <source>Files given together are the channels of one recording, but %1 is not mono.</source>
        <translation>Gemeinsam angegebene Dateien sind die Kanäle einer Aufnahme, aber %1 ist nicht mono.</translation>
    </message>
    <message>
        <source>Cannot resample from %1 Hz: %2.</source>
        <translation>Die Abtastrate %1 Hz kann nicht umgerechnet werden: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 must be a %2 file.</source>
        <translation>%1 muss eine Datei vom Typ %2 sein.</translation>
    </message>
    <message>
        <source>%1 already exists. Add --force to replace it.</source>
        <translation>%1 existiert bereits. Zum Ersetzen --force angeben.</translation>
    </message>
    <message>
        <source>a simulated home with recorded and synthesised sounds</source>
        <translation>eine simulierte Wohnung mit aufgenommenen und synthetischen Geräuschen</translation>
    </message>
    <message>
        <source>a simulated home with recorded sounds</source>
        <translation>eine simulierte Wohnung mit aufgenommenen Geräuschen</translation>
    </message>
    <message>
        <source>a simulated home with synthesised sounds</source>
        <translation>eine simulierte Wohnung mit synthetischen Geräuschen</translation>
    </message>
    <message>
        <source>simulated arrays in varied rooms</source>
        <translation>simulierte Arrays in verschiedenen Räumen</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, danach </translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>en</source>
        <comment>language code</comment>
        <extracomment>Not a word: the ISO 639-1 code of this translation&apos;s language.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>“%1” is not a list of nodes. Write numbers, as in 2,4,6,8.</source>
        <translation>„%1“ ist keine Knotenliste. Schreiben Sie Zahlen, z.&#xa0;B. 2,4,6,8.</translation>
    </message>
    <message>
        <source>%1 lists no audio files.</source>
        <translation>%1 führt keine Audiodateien auf.</translation>
    </message>
    <message>
        <source>There is no meta.txt, so the clips have no labels. It comes in a zip file of its own.</source>
        <translation>meta.txt fehlt, daher haben die Clips keine Labels. Die Datei wird in einem eigenen ZIP-Archiv geliefert.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>“%1” is not the name of an audio file.</source>
        <translation>„%1“ ist nicht der Name einer Audiodatei.</translation>
    </message>
    <message>
        <source>Files that cannot be read: %1 (%2).</source>
        <translation>Nicht lesbare Dateien: %1 (%2).</translation>
    </message>
    <message>
        <source>Nothing was recorded at %1.</source>
        <translation>Zum Zeitpunkt %1 wurde nichts aufgenommen.</translation>
    </message>
    <message>
        <source>“%1” is not a time like 2017-01-30 08:29:11.848.</source>
        <translation>„%1“ ist keine Zeitangabe wie 2017-01-30 08:29:11.848.</translation>
    </message>
    <message>
        <source>%1 has no rows of class, start time and stop time.</source>
        <translation>%1 enthält keine Zeilen mit Klasse, Startzeit und Endzeit.</translation>
    </message>
    <message>
        <source>The labels in %1 overlap at %2. Use one room&apos;s file, such as annotation/living_labels.csv.</source>
        <translation>Die Labels in %1 überlappen sich bei %2. Verwenden Sie die Datei eines einzelnen Raums, etwa annotation/living_labels.csv.</translation>
    </message>
    <message>
        <source>The data set has no test clips in the split “%1”.</source>
        <translation>Der Datensatz hat in der Aufteilung „%1“ keine Testclips.</translation>
    </message>
    <message>
        <source>%1% of the samples sit at a limit of %2.</source>
        <translation>%1&#xa0;% der Abtastwerte liegen an einer Aussteuerungsgrenze von %2.</translation>
    </message>
    <message>
        <source>Every sample is %1, while other channels vary.</source>
        <translation>Jeder Abtastwert ist %1, während andere Kanäle variieren.</translation>
    </message>
    <message>
        <source>Steady noise, with a spectrum %1 dB RMS from the other channels’.</source>
        <translation>Stationäres Rauschen, dessen Spektrum um %1 dB RMS von dem der anderen Kanäle abweicht.</translation>
    </message>
    <message>
        <source>The level is %1 dB below the other channels’, in quiet moments too.</source>
        <translation>Der Pegel liegt %1 dB unter dem der anderen Kanäle, auch in leisen Momenten.</translation>
    </message>
    <message>
        <source>“%1” names no channel. Write it as in “channel 2”.</source>
        <translation>„%1“ nennt keinen Kanal. Schreiben Sie z.&#xa0;B. „Kanal 2“.</translation>
    </message>
    <message>
        <source>“%1” names several channels. Give each a label of its own.</source>
        <translation>„%1“ nennt mehrere Kanäle. Geben Sie jedem ein eigenes Label.</translation>
    </message>
    <message>
        <source>Channel %1 is out of range: the recording has channels 1 to %2.</source>
        <translation>Kanal %1 liegt außerhalb des Bereichs: Die Aufnahme hat die Kanäle 1 bis %2.</translation>
    </message>
    <message>
        <source>The fault %1 covers no sample of the recording, which is %2 s long.</source>
        <translation>Die Störung %1 umfasst keinen Abtastwert der Aufnahme, die %2 s lang ist.</translation>
    </message>
    <message>
        <source>“%1” is not a span. Write CHANNEL or CHANNEL@START-END, as in 2@3.5-7.</source>
        <translation>„%1“ ist kein Abschnitt. Schreiben Sie KANAL oder KANAL@ANFANG-ENDE, z.&#xa0;B. 2@3.5-7.</translation>
    </message>
    <message>
        <source>The span %1 must end after it starts.</source>
        <translation>Das Ende des Abschnitts %1 muss nach seinem Anfang liegen.</translation>
    </message>
    <message>
        <source>“%1” is not a fault. Write KIND:CHANNEL[@START-END], as in dead:2.</source>
        <translation>„%1“ ist keine Störung. Schreiben Sie ART:KANAL[@ANFANG-ENDE], z.&#xa0;B. dead:2.</translation>
    </message>
    <message>
        <source>Every channel has a fault at %1 s. Recovery needs a healthy channel.</source>
        <translation>Bei %1 s ist jeder Kanal gestört. Die Rekonstruktion benötigt einen intakten Kanal.</translation>
    </message>
    <message>
        <source>The recording is too short: it lasts %1 ms, and one frame needs %2 ms.</source>
        <translation>Die Aufnahme ist zu kurz: Sie dauert %1 ms, ein Frame benötigt aber %2 ms.</translation>
    </message>
    <message>
        <source>%1 has no regression branch. A ps-cnn that you train keeps it.</source>
        <translation>%1 hat keinen Regressionszweig. Ein selbst trainiertes ps-cnn behält ihn.</translation>
    </message>
    <message>
        <source>“%1” is neither a model file nor one of: %2.</source>
        <translation>„%1“ ist weder eine Modelldatei noch eines dieser Modelle: %2.</translation>
    </message>
    <message>
        <source>%1 was trained for the %2 layout, but this audio is in the %3 layout.</source>
        <translation>%1 wurde für die Anordnung „%2“ trainiert, dieses Signal hat aber die Anordnung „%3“.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>%1, %L2 parameters, %3 layout</source>
        <translation>%1, %L2 Parameter, Anordnung „%3“</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>%1 mel bands; window %2, %3 samples long, with a hop of %4</source>
        <translation>%1 Mel-Bänder; Fenster %2, %3 Abtastwerte lang, Vorschub %4</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Trainiert mit</translation>
    </message>
    <message>
        <source>%L1 clips from %2</source>
        <translation>%L1 Clips; Quelle: %2</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Nachweise</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Stopping rule</source>
        <translation>Abbruchregel</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>%1 clips from other sessions, loss %2</source>
        <translation>%1 Clips aus anderen Sitzungen, Verlust %2</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>macro F1 %1, true MSE %2 dB²</source>
        <translation>Makro-F1 %1, wahrer MSE %2 dB²</translation>
    </message>
    <message>
        <source>%1 is not a usable model. %2</source>
        <translation>%1 ist kein verwendbares Modell. %2</translation>
    </message>
    <message>
        <source>%1, trained on %2</source>
        <translation>%1, Trainingsdaten: %2</translation>
    </message>
    <message>
        <source>The fault lies after the last whole frame.</source>
        <translation>Die Störung liegt hinter dem letzten vollständigen Frame.</translation>
    </message>
    <message>
        <source>%1 takes %2 of the %3 channels: the failed one, or else the first, and those most like it.</source>
        <translation>%1 verwendet %2 der %3 Kanäle: den ausgefallenen (sonst den ersten) und die ihm ähnlichsten.</translation>
    </message>
    <message>
        <source>%1 takes %2 channels and the recording has %3, so healthy ones are repeated.</source>
        <translation>%1 erwartet %2 Kanäle, die Aufnahme hat aber %3; daher werden intakte Kanäle wiederholt.</translation>
    </message>
    <message>
        <source>“%1” is not a stopping rule. Write min-residual, fixed:7 or threshold:0.05.</source>
        <translation>„%1“ ist keine Abbruchregel. Schreiben Sie min-residual, fixed:7 oder threshold:0.05.</translation>
    </message>
    <message>
        <source>%1 needs a row of x, y and z in metres for each microphone.</source>
        <translation>%1 benötigt für jedes Mikrofon eine Zeile mit x, y und z in Metern.</translation>
    </message>
    <message>
        <source>Separation needs the microphones&apos; positions: %1 channels are not a SINS node&apos;s four. Give a geometry file.</source>
        <translation>Die Quellentrennung benötigt die Mikrofonpositionen: %1 Kanäle sind nicht die vier eines SINS-Knotens. Geben Sie eine Geometriedatei an.</translation>
    </message>
    <message>
        <source>%1 has %2 microphones, but the recording has %3 channels.</source>
        <translation>%1 enthält %2 Mikrofone, die Aufnahme hat aber %3 Kanäle.</translation>
    </message>
    <message>
        <source>Without missing data</source>
        <translation>Ohne fehlende Daten</translation>
    </message>
    <message>
        <source>With missing data (iteration 0)</source>
        <translation>Mit fehlenden Daten (Iteration 0)</translation>
    </message>
    <message>
        <source>Minimum residual MSE</source>
        <translation>Minimaler Residual-MSE</translation>
    </message>
    <message>
        <source>Best score, picked with the labels</source>
        <translation>Bestwert, anhand der Labels gewählt</translation>
    </message>
    <message>
        <source>Choosing a rule needs at least two sessions of a class.</source>
        <translation>Die Wahl einer Regel erfordert mindestens zwei Sitzungen einer Klasse.</translation>
    </message>
    <message>
        <source>%1 was trained on %2 of the %3 sessions being scored, so its scores are too high.</source>
        <translation>%1 wurde mit %2 der %3 bewerteten Sitzungen trainiert, daher fallen die Ergebnisse zu gut aus.</translation>
    </message>
    <message>
        <source>%1 was trained on other classes, and can never predict: %2.</source>
        <translation>%1 wurde mit anderen Klassen trainiert und kann diese hier nie vorhersagen: %2.</translation>
    </message>
    <message>
        <source>The clips have no labels, so only the MSE is scored.</source>
        <translation>Die Clips haben keine Labels, daher wird nur der MSE bewertet.</translation>
    </message>
    <message>
        <source>The split by clip is leaky: a session&apos;s other clips are on the training side.</source>
        <translation>Die Aufteilung nach Clips hat ein Datenleck: Die übrigen Clips einer Sitzung gehören zu den Trainingsdaten.</translation>
    </message>
    <message>
        <source>%1 is not a usable study. %2</source>
        <translation>%1 ist keine verwendbare Studie. %2</translation>
    </message>
    <message>
        <source>%1 and %2 are not shards of one study.</source>
        <translation>%1 und %2 sind keine Shards derselben Studie.</translation>
    </message>
    <message>
        <source>Shard %1 is given twice.</source>
        <translation>Shard %1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is missing.</source>
        <translation>Shard %1 von %2 fehlt.</translation>
    </message>
    <message>
        <source>“%1” is not a shard. Write I/N with I from 1 to N, as in 2/8.</source>
        <translation>„%1“ ist kein Shard. Schreiben Sie I/N mit I von 1 bis N, z.&#xa0;B. 2/8.</translation>
    </message>
    <message>
        <source>%1 was not scored: %2</source>
        <translation>%1 wurde nicht bewertet: %2</translation>
    </message>
    <message>
        <source>Further clips that were not scored: %1.</source>
        <translation>Weitere nicht bewertete Clips: %1.</translation>
    </message>
    <message>
        <source>No clip could be scored. %1</source>
        <translation>Kein Clip konnte bewertet werden. %1</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Cannot resume from %1. %2 Delete it to start again.</source>
        <translation>Fortsetzen ab %1 ist nicht möglich. %2 Löschen Sie die Datei, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>Training diverged before step %1. Try a lower learning rate.</source>
        <translation>Das Training ist vor Schritt %1 divergiert. Versuchen Sie eine kleinere Lernrate.</translation>
    </message>
    <message>
        <source>The data set has no clip %1.</source>
        <translation>Der Datensatz hat keinen Clip %1.</translation>
    </message>
    <message>
        <source>%1 is not a usable workspace. %2</source>
        <translation>%1 ist kein verwendbarer Arbeitsbereich. %2</translation>
    </message>
    <message>
        <source>Error against start (dB)</source>
        <translation>Fehler ggü. Start (dB)</translation>
    </message>
    <message>
        <source>At start</source>
        <translation>Am Start</translation>
    </message>
    <message>
        <source>The microphones lie up to %1 m from their centre. An array’s radius is 1 mm to 1 m; give positions in metres.</source>
        <translation>Die Mikrofone liegen bis zu %1 m von ihrer Mitte entfernt. Der Radius eines Arrays beträgt 1 mm bis 1 m; geben Sie die Positionen in Metern an.</translation>
    </message>
    <message>
        <source>%1 is cut short. The %2 s that it holds were read.</source>
        <translation>%1 ist abgeschnitten. Die enthaltenen %2 s wurden gelesen.</translation>
    </message>
    <message>
        <source>The header of %1 does not give its length. The %2 s that it holds were read.</source>
        <translation>Der Dateikopf von %1 nennt die Länge nicht. Die enthaltenen %2 s wurden gelesen.</translation>
    </message>
    <message>
        <source>The sample rates differ. A file at %1 Hz is resampled to %2 Hz.</source>
        <translation>Die Abtastraten unterscheiden sich. Eine Datei mit %1 Hz wird auf %2 Hz umgerechnet.</translation>
    </message>
    <message>
        <source>%1 has %2 MB; the limit is %3 MB for such a file.</source>
        <translation>%1 hat %2 MB; die Grenze für eine solche Datei liegt bei %3 MB.</translation>
    </message>
    <message>
        <source>The simulated faults are listed in %1.</source>
        <translation>Die simulierten Fehler stehen in %1.</translation>
    </message>
    <message>
        <source>%1 has a sample rate of %2 Hz; the limits are %3 and %4 Hz.</source>
        <translation>%1 hat eine Abtastrate von %2 Hz; die Grenzen sind %3 und %4 Hz.</translation>
    </message>
    <message>
        <source>In “%1” either the day or the month could come first. Put the year first.</source>
        <translation>In „%1“ könnte der Tag oder der Monat vorn stehen. Stellen Sie das Jahr voran.</translation>
    </message>
    <message>
        <source>A row needs a class, a start time and a later stop time.</source>
        <translation>Eine Zeile braucht eine Klasse, eine Startzeit und eine spätere Endzeit.</translation>
    </message>
    <message>
        <source>Every row of %1 is marked “dont use”.</source>
        <translation>Jede Zeile von %1 ist mit „dont use“ markiert.</translation>
    </message>
    <message>
        <source>F1 recovery rate: %1%.</source>
        <translation>F1-Wiederherstellungsrate: %1 %.</translation>
    </message>
    <message>
        <source>“%1” is not a frame range; expected FIRST-END, as in 0-497.</source>
        <translation>„%1“ ist kein Frame-Bereich; erwartet wird ANFANG-ENDE, z. B. 0-497.</translation>
    </message>
    <message>
        <source>The recording is %1 s long; --classifier accepts at most %2 s.</source>
        <translation>Die Aufnahme ist %1 s lang; --classifier erlaubt höchstens %2 s.</translation>
    </message>
    <message>
        <source>--out and --mask specify the same file, %1.</source>
        <translation>--out und --mask bezeichnen dieselbe Datei, %1.</translation>
    </message>
    <message>
        <source>Running hold-out validation</source>
        <translation>Hold-out-Validierung läuft</translation>
    </message>
    <message>
        <source>Hold-out validation</source>
        <translation>Hold-out-Validierung</translation>
    </message>
    <message>
        <source>--mask requires a single recording, but %1 is a directory. Each output file gets a label file instead.</source>
        <translation>--mask erfordert eine einzelne Aufnahme, aber %1 ist ein Verzeichnis. Stattdessen erhält jede Ausgabedatei eine Labeldatei.</translation>
    </message>
    <message>
        <source>The frame range is %1-%2; expected --frames with at most %3 frames within 0-%4.</source>
        <translation>Der Frame-Bereich ist %1-%2; erwartet wird --frames mit höchstens %3 Frames innerhalb von 0-%4.</translation>
    </message>
    <message>
        <source>The method is %1; --start and --stop require the autoencoder.</source>
        <translation>Die Methode ist %1; --start und --stop erfordern den Autoencoder.</translation>
    </message>
    <message>
        <source>The method %1 takes no model; --model requires autoencoder or masked.</source>
        <translation>Die Methode %1 verwendet kein Modell; --model erfordert autoencoder oder masked.</translation>
    </message>
    <message>
        <source>Missing and spurious sounds at iteration %1</source>
        <translation>Fehlende und hinzugefügte Geräusche bei Iteration %1</translation>
    </message>
    <message>
        <source>The size is %1; expected a width and a height from %2 to %3.</source>
        <translation>Die Größe ist %1; erwartet werden Breite und Höhe von %2 bis %3.</translation>
    </message>
    <message>
        <source>Minimum residual</source>
        <translation>Min. Residuum</translation>
    </message>
    <message>
        <source>A/B comparison</source>
        <translation>A/B-Vergleich</translation>
    </message>
    <message>
        <source>Estimate minus ground truth: red where the estimate is too high, and blue where it is too low.</source>
        <translation>Schätzung minus Referenz: rot, wo die Schätzung zu hoch ist, und blau, wo sie zu niedrig ist.</translation>
    </message>
    <message>
        <source>This iteration minus the previous one. Requires no ground truth.</source>
        <translation>Diese Iteration minus die vorige. Benötigt keine Referenz.</translation>
    </message>
    <message>
        <source>For each cell, the iteration with the smallest error against the ground truth.</source>
        <translation>Für jede Zelle die Iteration mit der kleinsten Abweichung von der Referenz.</translation>
    </message>
    <message>
        <source>The drop in the predicted class’s score when a patch is attenuated. The prediction depends most on the red cells.</source>
        <translation>Der Rückgang des Werts der vorhergesagten Klasse, wenn ein Ausschnitt gedämpft wird. Die Vorhersage hängt am stärksten von den roten Zellen ab.</translation>
    </message>
    <message>
        <source>The reference method and iteration beside the current one.</source>
        <translation>Methode und Iteration des Vergleichs neben den aktuellen.</translation>
    </message>
    <message>
        <source>Predicts each band from the other channels, as fitted on healthy segments.</source>
        <translation>Sagt jedes Band aus den anderen Kanälen vorher, angepasst an intakten Segmenten.</translation>
    </message>
    <message>
        <source>The iteration of Shiroma et al.: pass all channels through an autoencoder, replace the failed one, and repeat.</source>
        <translation>Die Iteration nach Shiroma et al.: alle Kanäle durch einen Autoencoder schicken, den ausgefallenen ersetzen und wiederholen.</translation>
    </message>
    <message>
        <source>One forward pass of a network that was trained with masked channels.</source>
        <translation>Ein Vorwärtsdurchlauf eines Netzes, das mit maskierten Kanälen trainiert wurde.</translation>
    </message>
    <message>
        <source>Selects the best method by hold-out validation on healthy audio.</source>
        <translation>Wählt die beste Methode durch Hold-out-Validierung an intaktem Signal.</translation>
    </message>
    <message>
        <source>%1 kHz, analyzed at %2 kHz</source>
        <translation>%1 kHz, analysiert mit %2 kHz</translation>
    </message>
    <message>
        <source>Detected fault, channel %1: %2, %3–%4 s</source>
        <translation>Erkannte Störung, Kanal %1: %2, %3–%4 s</translation>
    </message>
    <message>
        <source>Fixed: %1 iterations</source>
        <translation>Fest: %1 Iterationen</translation>
    </message>
    <message>
        <source>The nodes were offset by up to %1 s, and have been time-aligned.</source>
        <translation>Die Knoten waren um bis zu %1 s versetzt und wurden zeitlich ausgerichtet.</translation>
    </message>
    <message>
        <source>Invalid JSON at byte %1: %2.</source>
        <translation>Ungültiges JSON bei Byte %1: %2.</translation>
    </message>
    <message>
        <source>It is not a MicMend workspace: field “format” is “%1”; expected “%2”.</source>
        <translation>Die Datei ist kein MicMend-Arbeitsbereich: Das Feld „format“ ist „%1“; erwartet wird „%2“.</translation>
    </message>
    <message>
        <source>in region</source>
        <translation>im Bereich</translation>
    </message>
    <message>
        <source>Requires ground truth</source>
        <translation>Referenz nötig</translation>
    </message>
    <message>
        <source>Ground truth hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>No ground truth</source>
        <translation>Keine Referenz</translation>
    </message>
    <message>
        <source>reference %1</source>
        <translation>Vergleich %1</translation>
    </message>
    <message>
        <source>prediction changes at %1</source>
        <translation>Vorhersagewechsel bei %1</translation>
    </message>
    <message>
        <source>Mean of estimate − ground truth (dB)</source>
        <translation>Mittelwert von Schätzung − Referenz (dB)</translation>
    </message>
    <message>
        <source>spurious</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlend</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>Vergleich: %1</translation>
    </message>
    <message>
        <source>Current − reference</source>
        <translation>Aktuell − Vergleich</translation>
    </message>
    <message>
        <source>Estimate − ground truth</source>
        <translation>Schätzung − Referenz</translation>
    </message>
    <message>
        <source>Shiroma et al. publish no results per clip.</source>
        <translation>Shiroma et al. publizieren keine Ergebnisse je Clip.</translation>
    </message>
    <message>
        <source>Changed at</source>
        <translation>Wechsel bei</translation>
    </message>
    <message>
        <source>The last iteration at which the prediction changed</source>
        <translation>Die letzte Iteration, bei der sich die Vorhersage änderte</translation>
    </message>
    <message>
        <source>F1 recovery rate (%)</source>
        <translation>F1-Wiederherstellungsrate (%)</translation>
    </message>
    <message>
        <source>Press “Table III” to run the experiment of Shiroma et al. on this data set.</source>
        <translation>„Tabelle III“ führt das Experiment von Shiroma et al. mit diesem Datensatz aus.</translation>
    </message>
    <message>
        <source>%1 was trained on other data, or by another command. Specify another --out directory.</source>
        <translation>%1 wurde mit anderen Daten oder einem anderen Befehl trainiert. Geben Sie mit --out ein anderes Verzeichnis an.</translation>
    </message>
    <message>
        <source>The class count is %1; a classifier requires at least two different labels.</source>
        <translation>Die Klassenzahl ist %1; ein Klassifikator erfordert mindestens zwei verschiedene Labels.</translation>
    </message>
    <message>
        <source>The architecture is %1; --augment requires a classifier.</source>
        <translation>Die Architektur ist %1; --augment erfordert einen Klassifikator.</translation>
    </message>
    <message>
        <source>%1 is corrupt, or shorter than its header states.</source>
        <translation>%1 ist beschädigt oder kürzer als im Header angegeben.</translation>
    </message>
    <message>
        <source>The recording has %1 channels of %2-bit samples at %3 Hz; FLAC supports up to 8 channels of 24-bit integers. Save it as .wav.</source>
        <translation>Die Aufnahme hat %1 Kanäle mit %2-Bit-Samples bei %3 Hz; FLAC unterstützt höchstens 8 Kanäle mit 24-Bit-Ganzzahlen. Speichern Sie sie als .wav.</translation>
    </message>
    <message>
        <source>%1 is a directory; expected a file.</source>
        <translation>%1 ist ein Verzeichnis; erwartet wird eine Datei.</translation>
    </message>
    <message>
        <source>Format version %1 requires a newer MicMend; this one supports up to version %2.</source>
        <translation>Formatversion %1 erfordert ein neueres MicMend; dieses unterstützt höchstens Version %2.</translation>
    </message>
    <message>
        <source>The output path %1 is also an input; MicMend never writes to an input file.</source>
        <translation>Der Ausgabepfad %1 ist zugleich eine Eingabe; MicMend schreibt nie in eine Eingabedatei.</translation>
    </message>
    <message>
        <source>The output path %1 is inside the input directory %2; MicMend never writes there.</source>
        <translation>Der Ausgabepfad %1 liegt im Eingabeverzeichnis %2; dorthin schreibt MicMend nie.</translation>
    </message>
    <message>
        <source>Cannot create the directory %1.</source>
        <translation>Das Verzeichnis %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Audio files skipped because the label table does not list them: %1.</source>
        <translation>Übersprungene Audiodateien, die nicht in der Labeltabelle stehen: %1.</translation>
    </message>
    <message>
        <source>The data set has no node %1; available nodes: [%2].</source>
        <translation>Der Datensatz hat keinen Knoten %1; verfügbare Knoten: [%2].</translation>
    </message>
    <message>
        <source>Node %1 is listed more than once.</source>
        <translation>Knoten %1 ist mehrfach angegeben.</translation>
    </message>
    <message>
        <source>The distributed layout requires at least two nodes; selected nodes: [%1].</source>
        <translation>Die verteilte Anordnung benötigt mindestens zwei Knoten; ausgewählte Knoten: [%1].</translation>
    </message>
    <message>
        <source>%1 is a file; expected a directory.</source>
        <translation>%1 ist eine Datei; erwartet wird ein Verzeichnis.</translation>
    </message>
    <message>
        <source>%1 contains several data sets (%2 and %3). Open the directory of one of them.</source>
        <translation>%1 enthält mehrere Datensätze (%2 und %3). Öffnen Sie das Verzeichnis eines dieser Datensätze.</translation>
    </message>
    <message>
        <source>Scenes skipped because they lack one of the nodes: %1.</source>
        <translation>Übersprungene Szenen, denen einer der Knoten fehlt: %1.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: it matches both %2 and %3.</source>
        <translation>„%1“ ist mehrdeutig: Der Name passt zu %2 und zu %3.</translation>
    </message>
    <message>
        <source>“%1” has the label “%2”, but was listed before with another label, “%3”.</source>
        <translation>„%1“ hat das Label „%2“, wurde aber zuvor mit dem Label „%3“ aufgeführt.</translation>
    </message>
    <message>
        <source>The clips have no labels. Put annotation/living_labels.csv from the SINS repository in this directory, or select a room&apos;s label file.</source>
        <translation>Die Clips haben keine Labels. Legen Sie annotation/living_labels.csv aus dem SINS-Repository in dieses Verzeichnis oder wählen Sie die Labeldatei eines Raums.</translation>
    </message>
    <message>
        <source>%1 has %2 channels at %3 Hz; expected %4 channels at %5 Hz, as in the node&apos;s other files.</source>
        <translation>%1 hat %2 Kanäle mit %3 Hz; erwartet werden %4 Kanäle mit %5 Hz wie in den übrigen Dateien des Knotens.</translation>
    </message>
    <message>
        <source>The start is “%1” and the end is “%2”; expected a start of at least 0 and a later end, in seconds.</source>
        <translation>Der Anfang ist „%1“ und das Ende „%2“; erwartet werden ein Anfang ab 0 und ein späteres Ende, in Sekunden.</translation>
    </message>
    <message>
        <source>Log-mel features with the configuration %1 are not supported.</source>
        <translation>Log-Mel-Merkmale mit der Konfiguration %1 werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>No bundled model of architecture %1 was found in %2.</source>
        <translation>In %2 wurde kein mitgeliefertes Modell der Architektur %1 gefunden.</translation>
    </message>
    <message>
        <source>The model %1 has architecture %2, which is not a classifier.</source>
        <translation>Das Modell %1 hat die Architektur %2, die kein Klassifikator ist.</translation>
    </message>
    <message>
        <source>The model %1 has architecture %2, which does not suit this recovery method.</source>
        <translation>Das Modell %1 hat die Architektur %2, die nicht zu dieser Rekonstruktionsmethode passt.</translation>
    </message>
    <message>
        <source>Metadata field “scaling” is invalid; expected %1 finite values each in “band_mean_db” and “band_unit_db”, the latter nonzero.</source>
        <translation>Das Metadatenfeld „scaling“ ist ungültig; erwartet werden je %1 endliche Werte in „band_mean_db“ und „band_unit_db“, letztere ungleich null.</translation>
    </message>
    <message>
        <source>The tensor “%1” has shape %2; expected %3.</source>
        <translation>Der Tensor „%1“ hat die Form %2; erwartet wird %3.</translation>
    </message>
    <message>
        <source>The tensor “%1” contains NaN or infinite values.</source>
        <translation>Der Tensor „%1“ enthält NaN oder unendliche Werte.</translation>
    </message>
    <message>
        <source>Metadata field “format_version” is “%1”; expected a positive integer.</source>
        <translation>Das Metadatenfeld „format_version“ ist „%1“; erwartet wird eine positive ganze Zahl.</translation>
    </message>
    <message>
        <source>Metadata field “channels” is “%1”; expected 1 to %2.</source>
        <translation>Das Metadatenfeld „channels“ ist „%1“; erwartet wird 1 bis %2.</translation>
    </message>
    <message>
        <source>Metadata field “classes” is empty; the classifier architecture %1 requires at least one class.</source>
        <translation>Das Metadatenfeld „classes“ ist leer; die Klassifikatorarchitektur %1 benötigt mindestens eine Klasse.</translation>
    </message>
    <message>
        <source>Metadata field “front_end” is %1; a recovery model requires the features %2.</source>
        <translation>Das Metadatenfeld „front_end“ ist %1; ein Rekonstruktionsmodell benötigt die Merkmale %2.</translation>
    </message>
    <message>
        <source>The tensor “%1” has data_offsets [%2, %3], outside the data section of %4 bytes. The file may be truncated.</source>
        <translation>Der Tensor „%1“ hat data_offsets [%2, %3] außerhalb des Datenbereichs von %4 Byte. Die Datei ist möglicherweise abgeschnitten.</translation>
    </message>
    <message>
        <source>The shape of the tensor “%1” has the invalid dimension %2.</source>
        <translation>Die Form des Tensors „%1“ hat die ungültige Dimension %2.</translation>
    </message>
    <message>
        <source>The tensor “%1” has %2 bytes of data; its shape requires %3.</source>
        <translation>Der Tensor „%1“ hat %2 Byte Daten; seine Form erfordert %3.</translation>
    </message>
    <message>
        <source>The file does not start with a safetensors header.</source>
        <translation>Die Datei beginnt nicht mit einem safetensors-Header.</translation>
    </message>
    <message>
        <source>The tensors up to “%1” overlap: they total %2 bytes, but the data section has %3.</source>
        <translation>Die Tensoren bis „%1“ überlappen sich: Sie umfassen %2 Byte, der Datenbereich hat aber nur %3.</translation>
    </message>
    <message>
        <source>Every channel has a fault in this segment. Recovery needs a healthy channel.</source>
        <translation>In diesem Segment ist jeder Kanal gestört. Die Rekonstruktion benötigt einen intakten Kanal.</translation>
    </message>
    <message>
        <source>A healthy segment of the failed channel was held out and recovered.</source>
        <translation>Ein intaktes Segment des ausgefallenen Kanals wurde zurückgehalten und rekonstruiert.</translation>
    </message>
    <message>
        <source>The failed channel is never healthy, so other channels were held out and recovered.</source>
        <translation>Der ausgefallene Kanal ist nirgends intakt, daher wurden andere Kanäle zurückgehalten und rekonstruiert.</translation>
    </message>
    <message>
        <source>No healthy audio can be held out, so the recovery is not validated.</source>
        <translation>Es lässt sich kein intaktes Signal zurückhalten, daher ist die Rekonstruktion nicht validiert.</translation>
    </message>
    <message>
        <source>The output directory %1 is not empty. Specify a new or empty directory.</source>
        <translation>Das Ausgabeverzeichnis %1 ist nicht leer. Geben Sie ein neues oder leeres Verzeichnis an.</translation>
    </message>
    <message>
        <source>The directory %1 has no sounds; expected audio files in subdirectories with any of these names: %2.</source>
        <translation>Das Verzeichnis %1 enthält keine Geräusche; erwartet werden Audiodateien in Unterverzeichnissen mit einem dieser Namen: %2.</translation>
    </message>
    <message>
        <source>Separation requires one compact array, but the layout is distributed. Nodes are metres apart and have independent clocks, so their phase differences do not indicate direction.</source>
        <translation>Die Quellentrennung erfordert ein einzelnes kompaktes Array, die Anordnung ist aber verteilt. Die Knoten sind Meter voneinander entfernt und haben unabhängige Taktgeber, daher geben ihre Phasendifferenzen keine Richtung an.</translation>
    </message>
    <message>
        <source>A study needs a simulated fault, since it scores recovery against the ground truth.</source>
        <translation>Eine Studie benötigt eine simulierte Störung, da sie die Rekonstruktion anhand der Referenzdaten bewertet.</translation>
    </message>
    <message>
        <source>The record with clip index %1 is duplicated.</source>
        <translation>Der Eintrag mit dem Clip-Index %1 ist doppelt vorhanden.</translation>
    </message>
    <message>
        <source>%1 is truncated: it has %2 clips; expected %3.</source>
        <translation>%1 ist unvollständig: Die Datei enthält %2 Clips; erwartet werden %3.</translation>
    </message>
    <message>
        <source>Field “faults” is empty; expected at least one simulated fault.</source>
        <translation>Das Feld „faults“ ist leer; erwartet wird mindestens eine simulierte Störung.</translation>
    </message>
    <message>
        <source>It is not a MicMend study: field “format” is “%1”; expected “%2”.</source>
        <translation>Die Datei ist keine MicMend-Studie: Das Feld „format“ ist „%1“; erwartet wird „%2“.</translation>
    </message>
    <message>
        <source>The record with clip index %1 is corrupt or inconsistent with the study header.</source>
        <translation>Der Eintrag mit dem Clip-Index %1 ist beschädigt oder passt nicht zum Kopf der Studie.</translation>
    </message>
    <message>
        <source>Clips scored despite irregular files: %1 (%2). First warning: %3</source>
        <translation>Trotz auffälliger Dateien bewertete Clips: %1 (%2). Erste Warnung: %3</translation>
    </message>
    <message>
        <source>Clips whose nodes were time-aligned: %1.</source>
        <translation>Clips, deren Knoten zeitlich ausgerichtet wurden: %1.</translation>
    </message>
    <message>
        <source>Clips scored although their nodes appear to cover different time ranges: %1 (%2).</source>
        <translation>Bewertete Clips, deren Knoten offenbar verschiedene Zeitbereiche abdecken: %1 (%2).</translation>
    </message>
    <message>
        <source>The checkpoint is from a run with other data or settings: its job digest is “%1”; expected “%2”.</source>
        <translation>Der Checkpoint stammt aus einem Lauf mit anderen Daten oder Einstellungen: Sein Job-Hash ist „%1“; erwartet wird „%2“.</translation>
    </message>
    <message>
        <source>--teacher requires the architecture masked, not %1.</source>
        <translation>--teacher erfordert die Architektur masked, nicht %1.</translation>
    </message>
    <message>
        <source>The --teacher model is a %1 with %2 channels; expected a classifier of the recovery features with %3 channels, such as convmixer.</source>
        <translation>Das Modell für --teacher ist ein %1 mit %2 Kanälen; erwartet wird ein Klassifikator der Rekonstruktionsmerkmale mit %3 Kanälen, etwa convmixer.</translation>
    </message>
    <message>
        <source>The training or validation set is empty after skipping unreadable clips: %1.</source>
        <translation>Die Trainings- oder Validierungsmenge ist nach dem Überspringen nicht lesbarer Clips leer: %1.</translation>
    </message>
    <message>
        <source>Skipped clips that are unreadable or have a different channel count (%1): %2.</source>
        <translation>Übersprungene Clips, die nicht lesbar sind oder eine andere Kanalzahl haben (%1): %2.</translation>
    </message>
    <message>
        <source>The --from model is a %1 with %2 channels; expected %3 with %4.</source>
        <translation>Das Modell für --from ist ein %1 mit %2 Kanälen; erwartet wird %3 mit %4.</translation>
    </message>
    <message>
        <source>The split has %1 training and %2 validation clips. Training requires at least two sessions of a class: one for training and one for validation.</source>
        <translation>Die Aufteilung hat %1 Trainings- und %2 Validierungsclips. Das Training benötigt mindestens zwei Sitzungen einer Klasse: eine für das Training und eine für die Validierung.</translation>
    </message>
    <message>
        <source>The architecture %1 has no published hyperparameters; use --preset quick.</source>
        <translation>Für die Architektur %1 gibt es keine veröffentlichten Hyperparameter; verwenden Sie --preset quick.</translation>
    </message>
    <message>
        <source>wrong gain</source>
        <translation>falsche Verstärkung</translation>
    </message>
    <message>
        <source>clicks</source>
        <translation>Knackser</translation>
    </message>
    <message>
        <source>rumble</source>
        <translation>Rumpeln</translation>
    </message>
    <message>
        <source>low-pass</source>
        <translation>Tiefpass</translation>
    </message>
    <message>
        <source>inverted polarity</source>
        <translation>verpolt</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>DC offset</source>
        <translation>Gleichanteil</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>Duplikat</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>vertauscht</translation>
    </message>
    <message>
        <source>Channel %1: %2 (marked)</source>
        <translation>Kanal %1: %2 (markiert)</translation>
    </message>
    <message>
        <source>The sample ranges of the fault %1 are invalid; expected ascending, disjoint ranges within 0 to %2.</source>
        <translation>Die Sample-Bereiche der Störung %1 sind ungültig; erwartet werden aufsteigende, disjunkte Bereiche von 0 bis %2.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Pegel</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Final gain</source>
        <translation>Endverstärkung</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Harmonics</source>
        <translation>Harmonische</translation>
    </message>
    <message>
        <source>Lost fraction</source>
        <translation>Verlustanteil</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Source channel</source>
        <translation>Quellkanal</translation>
    </message>
    <message>
        <source>The parameter %1 is “%2”; expected an integer.</source>
        <translation>Der Parameter %1 ist „%2“; erwartet wird eine ganze Zahl.</translation>
    </message>
    <message>
        <source>The parameter %1 is “%2”; expected a number.</source>
        <translation>Der Parameter %1 ist „%2“; erwartet wird eine Zahl.</translation>
    </message>
    <message>
        <source>The source channel of the fault %1 is %2; expected another channel from 1 to %3.</source>
        <translation>Der Quellkanal der Störung %1 ist %2; erwartet wird ein anderer Kanal von 1 bis %3.</translation>
    </message>
    <message>
        <source>The parameter %1 of the fault %2 is %3; expected %4 to %5.</source>
        <translation>Der Parameter %1 der Störung %2 ist %3; erwartet wird %4 bis %5.</translation>
    </message>
    <message>
        <source>%1 does not apply to the kind %2. Its parameters are: %3.</source>
        <translation>%1 gilt nicht für die Art %2. Ihre Parameter sind: %3.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The model is a classifier; expected a recovery model.</source>
        <translation>Das Modell ist ein Klassifikator; erwartet wird ein Wiederherstellungsmodell.</translation>
    </message>
    <message>
        <source>The result is the mean of the other channels: %1 stops at iteration 0, before it changes anything.</source>
        <translation>Das Ergebnis ist der Mittelwert der anderen Kanäle: %1 stoppt bei Iteration 0, bevor es etwas ändert.</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Clips not scored</source>
        <translation>Nicht bewertete Clips</translation>
    </message>
    <message>
        <source>Subset %1</source>
        <translation>Teilmenge %1</translation>
    </message>
    <message>
        <source>File ends shorter than a clip</source>
        <translation>Dateienden, kürzer als ein Clip</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>An interval requires at least two sessions of each class.</source>
        <translation>Ein Intervall erfordert mindestens zwei Sitzungen jeder Klasse.</translation>
    </message>
    <message>
        <source>Published test set</source>
        <translation>Veröffentlichte Testmenge</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>Node %1, microphone %2</source>
        <translation>Knoten %1, Mikrofon %2</translation>
    </message>
    <message>
        <source>%1: ground truth</source>
        <translation>%1: Referenz</translation>
    </message>
    <message>
        <source>%1: as recorded</source>
        <translation>%1: wie aufgenommen</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Save the file with that encoding; in a spreadsheet, as “CSV UTF-8”.</source>
        <translation>Der Text ist nicht UTF-8. Speichern Sie die Datei in dieser Kodierung, in einer Tabellenkalkulation als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>“%1” is not a class mapping; expected FROM=TO, as in vacuum=vacuum_cleaner.</source>
        <translation>„%1“ ist keine Klassenzuordnung; erwartet wird VON=NACH, etwa vacuum=vacuum_cleaner.</translation>
    </message>
    <message>
        <source>The class “%1” is mapped twice.</source>
        <translation>Die Klasse „%1“ ist zweimal zugeordnet.</translation>
    </message>
    <message>
        <source>Cannot map the class “%1”: the data set&apos;s classes are [%2].</source>
        <translation>Die Klasse „%1“ kann nicht zugeordnet werden: Die Klassen des Datensatzes sind [%2].</translation>
    </message>
    <message>
        <source>Both %1 and %2 list %3. Select one table with --labels.</source>
        <translation>Sowohl %1 als auch %2 listet %3 auf. Wählen Sie eine Tabelle mit --labels.</translation>
    </message>
    <message>
        <source>Labels: none.</source>
        <translation>Labels: keine.</translation>
    </message>
    <message>
        <source>Labels: %1.</source>
        <translation>Labels: %1.</translation>
    </message>
    <message>
        <source>Sessions: %1.</source>
        <translation>Sitzungen: %1.</translation>
    </message>
    <message>
        <source>each file or scene</source>
        <translation>jede Datei oder Szene</translation>
    </message>
    <message>
        <source>Published split: none.</source>
        <translation>Veröffentlichte Aufteilung: keine.</translation>
    </message>
    <message>
        <source>Published split: %1.</source>
        <translation>Veröffentlichte Aufteilung: %1.</translation>
    </message>
    <message>
        <source>%1 holds no audio files, but %2 symbolic links whose targets are missing: %3.</source>
        <translation>%1 enthält keine Audiodateien, aber %2 symbolische Links, deren Ziele fehlen: %3.</translation>
    </message>
    <message>
        <source>the number after “ex” in the file names</source>
        <translation>die Zahl nach „ex“ in den Dateinamen</translation>
    </message>
    <message>
        <source>The file names of the DCASE evaluation set contain no node numbers. Without evaluation_setup/map.txt, it supports only the array layout.</source>
        <translation>Die Dateinamen des DCASE-Evaluierungssatzes enthalten keine Knotennummern. Ohne evaluation_setup/map.txt unterstützt er nur die Array-Anordnung.</translation>
    </message>
    <message>
        <source>directory level %1 (%2)</source>
        <translation>Verzeichnisebene %1 (%2)</translation>
    </message>
    <message>
        <source>%1 is “%2”, but no table lists the audio files; expected “none” or the number of one of the %3 directory levels.</source>
        <translation>%1 ist „%2“, aber keine Tabelle listet die Audiodateien auf; erwartet wird „none“ oder die Nummer einer der %3 Verzeichnisebenen.</translation>
    </message>
    <message>
        <source>The names in %1 could be classes or splits. Select the level of the classes with --label-column: %2.</source>
        <translation>Die Namen in %1 können Klassen oder Teilmengen sein. Wählen Sie die Ebene der Klassen mit --label-column: %2.</translation>
    </message>
    <message>
        <source>Files skipped because their names lack Node&lt;N&gt;: %1 (%2).</source>
        <translation>Übersprungene Dateien ohne Node&lt;N&gt; im Namen: %1 (%2).</translation>
    </message>
    <message>
        <source>Files not grouped by Node&lt;N&gt;, because most files lack it: %1 (%2).</source>
        <translation>Nicht nach Node&lt;N&gt; gruppierte Dateien, da es den meisten Dateien fehlt: %1 (%2).</translation>
    </message>
    <message>
        <source>%1 is “%2”; expected “none” or one of the columns of %3: %4.</source>
        <translation>%1 ist „%2“; erwartet wird „none“ oder eine der Spalten von %3: %4.</translation>
    </message>
    <message>
        <source>The label column of %1 is ambiguous: %2. Select one with --label-column.</source>
        <translation>Die Labelspalte von %1 ist mehrdeutig: %2. Wählen Sie eine mit --label-column.</translation>
    </message>
    <message>
        <source>The session column of %1 is ambiguous: %2. Select one with --session-column.</source>
        <translation>Die Sitzungsspalte von %1 ist mehrdeutig: %2. Wählen Sie eine mit --session-column.</translation>
    </message>
    <message>
        <source>column “%1” of %2</source>
        <translation>Spalte „%1“ von %2</translation>
    </message>
    <message>
        <source>each file or scene (unused columns of %1: %2)</source>
        <translation>jede Datei oder Szene (ungenutzte Spalten von %1: %2)</translation>
    </message>
    <message>
        <source>each hour</source>
        <translation>jede Stunde</translation>
    </message>
    <message>
        <source>each labeled interval</source>
        <translation>jedes gelabelte Intervall</translation>
    </message>
    <message>
        <source>kernel-ridge has no bundled model. Fit one with “micmend-cli fit DIRECTORY --out MODEL.safetensors”, and specify that file.</source>
        <translation>Für kernel-ridge wird kein Modell mitgeliefert. Passen Sie eines mit „micmend-cli fit DIRECTORY --out MODEL.safetensors“ an und geben Sie diese Datei an.</translation>
    </message>
    <message>
        <source>%1 is not a neural network.</source>
        <translation>%1 ist kein neuronales Netz.</translation>
    </message>
    <message>
        <source>%1 over %2 of %3 classes; without validation clips: %4</source>
        <translation>%1 über %2 von %3 Klassen; ohne Validierungsclips: %4</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Kernel ridge regression on %1 modulation statistics; channels: %2; γ %3, temperature %4</source>
        <translation>Kernel-Ridge-Regression auf %1 Modulationsstatistiken; Kanäle: %2; γ %3, Temperatur %4</translation>
    </message>
    <message>
        <source>%L1 of %L2 clips, from %L3 sessions of %4</source>
        <translation>%L1 von %L2 Clips aus %L3 Sitzungen; Daten: %4</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Kreuzvalidierung</translation>
    </message>
    <message>
        <source>%L1 clips in %2 folds, each scored by a model that was not fitted on its session</source>
        <translation>%L1 Clips in %2 Folds, jeweils von einem Modell bewertet, das nicht an seine Sitzung angepasst wurde</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Genauigkeit (%)</translation>
    </message>
    <message>
        <source>Mean confidence (%)</source>
        <translation>Mittlere Konfidenz (%)</translation>
    </message>
    <message>
        <source>Too few sessions to validate</source>
        <translation>Zu wenige Sitzungen zur Validierung</translation>
    </message>
    <message>
        <source>Classes without training clips</source>
        <translation>Klassen ohne Trainingsclips</translation>
    </message>
    <message>
        <source>Skipped clips</source>
        <translation>Übersprungene Clips</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>%L1 clips</source>
        <translation>%L1 Clips</translation>
    </message>
    <message>
        <source>%L1 of %L2 clips</source>
        <translation>%L1 von %L2 Clips</translation>
    </message>
    <message>
        <source>%1 from %2, with the fault %3 and the method %4.</source>
        <translation>%1, Daten: %2, mit der Störung %3 und der Methode %4.</translation>
    </message>
    <message>
        <source>This data set has no labels.</source>
        <translation>Dieser Datensatz hat keine Labels.</translation>
    </message>
    <message>
        <source>Omitted, since they have none of these classes until you map them: %1.</source>
        <translation>Ausgelassen, da sie ohne Zuordnung keine dieser Klassen kennen: %1.</translation>
    </message>
    <message>
        <source>(another class)</source>
        <translation>(andere Klasse)</translation>
    </message>
    <message>
        <source>kernel-ridge needs at least %1 classes with labeled clips from %2 sessions each.</source>
        <translation>kernel-ridge benötigt mindestens %1 Klassen mit gelabelten Clips aus je %2 Sitzungen.</translation>
    </message>
    <message>
        <source>Sessions per class in this data set: %1.</source>
        <translation>Sitzungen je Klasse in diesem Datensatz: %1.</translation>
    </message>
    <message>
        <source>A published fold contains every session, which leaves none to fit on. Cross-validation uses folds of whole sessions instead.</source>
        <translation>Ein veröffentlichter Fold enthält jede Sitzung, sodass keine zum Anpassen bleibt. Die Kreuzvalidierung verwendet stattdessen Folds aus ganzen Sitzungen.</translation>
    </message>
    <message>
        <source>%1, cross-validated in %2 folds on %3 from %4</source>
        <translation>%1, kreuzvalidiert in %2 Folds; %3, Daten: %4</translation>
    </message>
    <message>
        <source>The bundled %1 is used instead, and its scores may mislead.</source>
        <translation>Stattdessen wird das mitgelieferte Modell %1 verwendet, dessen Ergebnisse irreführend sein können.</translation>
    </message>
    <message>
        <source>kernel-ridge needs readable clips from at least 2 folds; %1 of %2 clips are readable. %3</source>
        <translation>kernel-ridge benötigt lesbare Clips aus mindestens 2 Folds; %1 von %2 Clips sind lesbar. %3</translation>
    </message>
    <message>
        <source>Unreadable clips that kernel-ridge was not fitted on: %1 (%2).</source>
        <translation>Unlesbare Clips, an die kernel-ridge nicht angepasst wurde: %1 (%2).</translation>
    </message>
    <message>
        <source>A class needs readable clips from at least 2 sessions in different folds. Cross-validation cannot predict: %1.</source>
        <translation>Eine Klasse benötigt lesbare Clips aus mindestens 2 Sitzungen in verschiedenen Folds. Die Kreuzvalidierung kann nicht vorhersagen: %1.</translation>
    </message>
    <message>
        <source>%1 does not store its nodes. Its results are wrong unless it was trained in the order %2.</source>
        <translation>%1 speichert seine Knoten nicht. Die Ergebnisse sind falsch, sofern es nicht in der Reihenfolge %2 trainiert wurde.</translation>
    </message>
    <message>
        <source>%1 was trained on the nodes %2, but the channels are the nodes %3.</source>
        <translation>%1 wurde mit den Knoten %2 trainiert, die Kanäle sind aber die Knoten %3.</translation>
    </message>
    <message>
        <source>If it has them under other names, map them (--map-class).</source>
        <translation>Falls es sie unter anderen Namen kennt, ordnen Sie sie zu (--map-class).</translation>
    </message>
    <message>
        <source>The nodes are %1, but %2 was trained on %3. Specify --nodes %3, or another model.</source>
        <translation>Die Knoten sind %1, aber %2 wurde mit %3 trainiert. Geben Sie --nodes %3 oder ein anderes Modell an.</translation>
    </message>
    <message>
        <source>Ends of long files that are shorter than a clip, and not scored: %1 (%2).</source>
        <translation>Nicht bewertete Enden langer Dateien, die kürzer als ein Clip sind: %1 (%2).</translation>
    </message>
    <message>
        <source>Clips excluded from the true MSE, because the failed channel was already dead: %1 (%2).</source>
        <translation>Vom wahren MSE ausgeschlossene Clips, deren ausgefallener Kanal bereits tot war: %1 (%2).</translation>
    </message>
    <message>
        <source>Planning the repair</source>
        <translation>Reparatur wird geplant</translation>
    </message>
    <message>
        <source>Channel %1, %2–%3 s</source>
        <translation>Kanal %1, %2–%3 s</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Modified (s)</source>
        <translation>Geändert (s)</translation>
    </message>
    <message>
        <source>Expected SNR (dB)</source>
        <translation>Erwartetes SNR (dB)</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>not validated</source>
        <translation>nicht validiert</translation>
    </message>
    <message>
        <source>%1 is not repaired. %2</source>
        <translation>%1 wird nicht repariert. %2</translation>
    </message>
    <message>
        <source>%1 is repaired in part. %2</source>
        <translation>%1 wird teilweise repariert. %2</translation>
    </message>
    <message>
        <source>The repaired peaks exceed full scale, so %1 is a %2-bit floating-point WAV file.</source>
        <translation>Die reparierten Spitzen überschreiten die Vollaussteuerung, daher ist %1 eine WAV-Datei mit %2-Bit-Gleitkommawerten.</translation>
    </message>
    <message>
        <source>Reorder channels</source>
        <translation>Kanäle zurücktauschen</translation>
    </message>
    <message>
        <source>Returns swapped signals to their channels</source>
        <translation>Führt vertauschte Signale auf ihre Kanäle zurück</translation>
    </message>
    <message>
        <source>Remove DC offset</source>
        <translation>Gleichanteil entfernen</translation>
    </message>
    <message>
        <source>Subtracts a DC offset</source>
        <translation>Subtrahiert einen Gleichanteil</translation>
    </message>
    <message>
        <source>Declip</source>
        <translation>Clipping entfernen</translation>
    </message>
    <message>
        <source>Interpolates the clipped samples beyond their threshold</source>
        <translation>Interpoliert die übersteuerten Abtastwerte jenseits ihrer Schwelle</translation>
    </message>
    <message>
        <source>Equalize</source>
        <translation>Entzerren</translation>
    </message>
    <message>
        <source>Inverts a filter, and predicts the frequencies that it removed</source>
        <translation>Kehrt ein Filter um und sagt die entfernten Frequenzen vorher</translation>
    </message>
    <message>
        <source>Correct gain</source>
        <translation>Verstärkung korrigieren</translation>
    </message>
    <message>
        <source>Inverts a change of gain or polarity</source>
        <translation>Kehrt eine Änderung der Verstärkung oder Polarität um</translation>
    </message>
    <message>
        <source>Remove hum</source>
        <translation>Brummen entfernen</translation>
    </message>
    <message>
        <source>Subtracts hum and steady tones, following their drift</source>
        <translation>Subtrahiert Brummen und Dauertöne und folgt ihrer Drift</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>Interpolieren</translation>
    </message>
    <message>
        <source>Interpolates the lost samples, with the help of the other channels</source>
        <translation>Interpoliert die verlorenen Abtastwerte mithilfe der anderen Kanäle</translation>
    </message>
    <message>
        <source>Threshold (dB)</source>
        <translation>Schwelle (dB)</translation>
    </message>
    <message>
        <source>The level above the expected error at which suppression starts, in dB</source>
        <translation>Der Pegel über dem erwarteten Fehler, ab dem unterdrückt wird, in dB</translation>
    </message>
    <message>
        <source>Suppress noise</source>
        <translation>Rauschen unterdrücken</translation>
    </message>
    <message>
        <source>Suppresses what differs from the prediction by more than its expected error</source>
        <translation>Unterdrückt, was von der Vorhersage um mehr als deren erwarteten Fehler abweicht</translation>
    </message>
    <message>
        <source>Realign</source>
        <translation>Zeitlich ausrichten</translation>
    </message>
    <message>
        <source>Inverts a delay, and fills in the samples that it displaced</source>
        <translation>Kehrt eine Verzögerung um und ergänzt die verdrängten Abtastwerte</translation>
    </message>
    <message>
        <source>Reconstruct</source>
        <translation>Rekonstruieren</translation>
    </message>
    <message>
        <source>Replaces the span with its prediction from the other channels</source>
        <translation>Ersetzt den Abschnitt durch seine Vorhersage aus den anderen Kanälen</translation>
    </message>
    <message>
        <source>It is unrecoverable, since no other channel is healthy there.</source>
        <translation>Der Abschnitt ist nicht wiederherstellbar, da dort kein anderer Kanal intakt ist.</translation>
    </message>
    <message>
        <source>No other channel predicts this one. --algorithm reconstruct replaces it all the same.</source>
        <translation>Kein anderer Kanal sagt diesen vorher. --algorithm reconstruct ersetzt ihn trotzdem.</translation>
    </message>
    <message>
        <source>Hold-out validation shows no gain from any algorithm.</source>
        <translation>Die Hold-out-Validierung zeigt für keinen Algorithmus eine Verbesserung.</translation>
    </message>
    <message>
        <source>The channel has no healthy audio to compare with. Give some with --healthy-audio.</source>
        <translation>Für den Kanal gibt es kein intaktes Audio zum Vergleich. Geben Sie es mit --healthy-audio an.</translation>
    </message>
    <message>
        <source>No fault of the kind “%1” was found in the span.</source>
        <translation>Im Abschnitt wurde kein Fehler der Art „%1“ gefunden.</translation>
    </message>
    <message>
        <source>The span agrees with the other channels. --algorithm reconstruct replaces it all the same.</source>
        <translation>Der Abschnitt stimmt mit den anderen Kanälen überein. --algorithm reconstruct ersetzt ihn trotzdem.</translation>
    </message>
    <message>
        <source>Its longest gaps are unrecoverable.</source>
        <translation>Die längsten Lücken sind nicht wiederherstellbar.</translation>
    </message>
    <message>
        <source>Longest gap (ms)</source>
        <translation>Längste Lücke (ms)</translation>
    </message>
    <message>
        <source>The longest gap to interpolate, in ms</source>
        <translation>Die längste zu interpolierende Lücke, in ms</translation>
    </message>
    <message>
        <source>The repair algorithm is “%1”; expected one of: %2.</source>
        <translation>Der Reparaturalgorithmus ist „%1“; erwartet wird einer von: %2.</translation>
    </message>
    <message>
        <source>The option --%1 is %2; expected %3 to %4.</source>
        <translation>Die Option --%1 ist %2; erwartet wird %3 bis %4.</translation>
    </message>
    <message>
        <source>--healthy-audio has %1 channels at %2 Hz; expected %3 at %4 Hz, as in the recording.</source>
        <translation>--healthy-audio hat %1 Kanäle mit %2 Hz; erwartet werden %3 mit %4 Hz, wie in der Aufnahme.</translation>
    </message>
    <message>
        <source>%1 (out of distribution)</source>
        <translation>%1 (außerhalb der Verteilung)</translation>
    </message>
    <message>
        <source>--steps is 0, which requires --from.</source>
        <translation>--steps ist 0; dafür ist --from erforderlich.</translation>
    </message>
    <message>
        <source>Out of distribution: this audio differs from the training data of %1, so the predicted class is unreliable.</source>
        <translation>Außerhalb der Verteilung: Dieses Audio weicht von den Trainingsdaten von %1 ab, daher ist die vorhergesagte Klasse unzuverlässig.</translation>
    </message>
    <message>
        <source>Metadata field “input_distribution” has an invalid “%1” entry; expected a %2 × %2 matrix, means of %2 values and a positive threshold.</source>
        <translation>Das Metadatenfeld „input_distribution“ hat einen ungültigen Eintrag „%1“; erwartet werden eine Matrix von %2 × %2, Mittelwerte mit %2 Werten und ein positiver Schwellenwert.</translation>
    </message>
    <message>
        <source>Out-of-distribution test</source>
        <translation>Out-of-Distribution-Test</translation>
    </message>
    <message>
        <source>Fitted to the training clips</source>
        <translation>An die Trainingsclips angepasst</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>--steps is 0, but the classes are %1; expected those of the --from model, %2.</source>
        <translation>--steps ist 0, aber die Klassen sind %1; erwartet werden die des Modells aus --from: %2.</translation>
    </message>
    <message>
        <source>--preset robust requires a classifier, not %1.</source>
        <translation>--preset robust erfordert einen Klassifikator, nicht %1.</translation>
    </message>
    <message>
        <source>Saved %1 by the method %2, at iteration %3.</source>
        <translation>%1 gespeichert (Methode %2, Iteration %3).</translation>
    </message>
    <message>
        <source>Faults left unrepaired: %1 of %2.</source>
        <translation>Nicht reparierte Störungen: %1 von %2.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>No repair</source>
        <translation>Keine Reparatur</translation>
    </message>
    <message>
        <source>%1: expected SNR %2 → %3 dB</source>
        <translation>%1: erwartetes SNR %2 → %3 dB</translation>
    </message>
    <message>
        <source>Waveform prediction</source>
        <translation>Wellenformprädiktion</translation>
    </message>
    <message>
        <source>Predicts the waveform from the other channels of an array, and blends its spectrum with the ridge regression. Requires healthy audio of the failed channel.</source>
        <translation>Sagt die Wellenform aus den anderen Kanälen eines Arrays voraus und mischt ihr Spektrum mit der Ridge-Regression. Erfordert intaktes Audio des ausgefallenen Kanals.</translation>
    </message>
    <message>
        <source>Channel %1 is silent throughout, and is left as it is. If it is a microphone, reconstruct it with --layout or --fail dead:%1.</source>
        <translation>Kanal %1 ist durchgehend stumm und bleibt unverändert. Falls er ein Mikrofon ist, rekonstruieren Sie ihn mit --layout oder --fail dead:%1.</translation>
    </message>
    <message>
        <source>%1 This cannot be repaired.</source>
        <translation>%1 Das lässt sich nicht reparieren.</translation>
    </message>
    <message>
        <source>Advisory: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>“%1” is not a list of channels; expected numbers from 1 to %2, as in 2-5,7.</source>
        <translation>„%1“ ist keine Liste von Kanälen; erwartet werden Zahlen von 1 bis %2, etwa 2-5,7.</translation>
    </message>
    <message>
        <source>%1 names channel %2; expected 1 to %3.</source>
        <translation>%1 nennt Kanal %2; erwartet wird 1 bis %3.</translation>
    </message>
    <message>
        <source>--exclude-channels leaves no channel to process.</source>
        <translation>--exclude-channels lässt keinen Kanal zur Verarbeitung übrig.</translation>
    </message>
    <message>
        <source>A fault is given on channel %1, which --channels or --exclude-channels omits.</source>
        <translation>Für Kanal %1 ist eine Störung angegeben, aber --channels oder --exclude-channels lässt ihn aus.</translation>
    </message>
    <message>
        <source>The signal is lost on every channel, so it is unrecoverable.</source>
        <translation>Das Signal ist auf allen Kanälen verloren und daher nicht wiederherstellbar.</translation>
    </message>
    <message>
        <source>Unrecoverable, channel %1: %2, %3–%4 s</source>
        <translation>Nicht wiederherstellbar, Kanal %1: %2, %3–%4 s</translation>
    </message>
    <message>
        <source>Advisory, channel %1: %2, %3–%4 s</source>
        <translation>Hinweis, Kanal %1: %2, %3–%4 s</translation>
    </message>
    <message>
        <source>The files differ in length, from %1 to %2 s. The shorter ones are padded with silence.</source>
        <translation>Die Dateien sind unterschiedlich lang, von %1 bis %2 s. Die kürzeren werden mit Stille aufgefüllt.</translation>
    </message>
    <message>
        <source>The gain changes from %1 to %2 dB against the other channels.</source>
        <translation>Die Verstärkung ändert sich gegenüber den anderen Kanälen von %1 auf %2 dB.</translation>
    </message>
    <message>
        <source>The gain is %1 dB against the other channels.</source>
        <translation>Die Verstärkung beträgt %1 dB gegenüber den anderen Kanälen.</translation>
    </message>
    <message>
        <source>Inverting the channel brings it %1 dB closer to its prediction.</source>
        <translation>Invertiert liegt der Kanal %1 dB näher an seiner Vorhersage.</translation>
    </message>
    <message>
        <source>The channel is delayed by %1 ms against the others.</source>
        <translation>Der Kanal ist gegenüber den anderen um %1 ms verzögert.</translation>
    </message>
    <message>
        <source>The mean moves by %1.</source>
        <translation>Der Mittelwert verschiebt sich um %1.</translation>
    </message>
    <message>
        <source>A %1 Hz tone that the other channels lack lies at %2 dB against the signal.</source>
        <translation>Ein Ton von %1 Hz, der den anderen Kanälen fehlt, liegt bei %2 dB gegenüber dem Signal.</translation>
    </message>
    <message>
        <source>Low-frequency noise that the other channels lack lies at %1 dB against the signal.</source>
        <translation>Tieffrequentes Rauschen, das den anderen Kanälen fehlt, liegt bei %1 dB gegenüber dem Signal.</translation>
    </message>
    <message>
        <source>The frequency response has changed, and is 3 dB down at %1 Hz.</source>
        <translation>Der Frequenzgang hat sich geändert und liegt bei %1 Hz um 3 dB tiefer.</translation>
    </message>
    <message>
        <source>Noise or distortion that the other channels lack lies at %1 dB against the signal.</source>
        <translation>Rauschen oder Verzerrung, die den anderen Kanälen fehlen, liegen bei %1 dB gegenüber dem Signal.</translation>
    </message>
    <message>
        <source>Damaged ranges: %1, with %2 ms in all.</source>
        <translation>Beschädigte Bereiche: %1, insgesamt %2 ms.</translation>
    </message>
    <message>
        <source>The channel no longer follows the others: its difference from their prediction is %1 dBFS.</source>
        <translation>Der Kanal folgt den anderen nicht mehr: Seine Abweichung von ihrer Vorhersage beträgt %1 dBFS.</translation>
    </message>
    <message>
        <source>No sample is a number for %1 s.</source>
        <translation>%1 s lang ist kein Abtastwert eine Zahl.</translation>
    </message>
    <message>
        <source>Samples that are not numbers: %1.</source>
        <translation>Abtastwerte, die keine Zahlen sind: %1.</translation>
    </message>
    <message>
        <source>Gaps of one repeated value: %1, with %2 ms in all.</source>
        <translation>Lücken aus einem wiederholten Wert: %1, insgesamt %2 ms.</translation>
    </message>
    <message>
        <source>The microphone never carries a signal: its samples are %1.</source>
        <translation>Das Mikrofon führt nie ein Signal: Seine Abtastwerte sind %1.</translation>
    </message>
    <message>
        <source>The channel never carries a signal: its samples are %1. It may be an unused input.</source>
        <translation>Der Kanal führt nie ein Signal: Seine Abtastwerte sind %1. Es kann ein unbenutzter Eingang sein.</translation>
    </message>
    <message>
        <source>Every channel is silent for %1% of the recording.</source>
        <translation>Alle Kanäle sind während %1 % der Aufnahme stumm.</translation>
    </message>
    <message>
        <source>Every channel is lost for %1 ms, which is too long to interpolate.</source>
        <translation>Alle Kanäle fallen für %1 ms aus, zu lang für eine Interpolation.</translation>
    </message>
    <message>
        <source>The channel is silent for %1% of the recording, as a loopback or a playback track is.</source>
        <translation>Der Kanal ist während %1 % der Aufnahme stumm, wie ein Loopback oder eine Zuspielspur.</translation>
    </message>
    <message>
        <source>The channel starts %1 s after the recording.</source>
        <translation>Der Kanal beginnt %1 s nach der Aufnahme.</translation>
    </message>
    <message>
        <source>Gaps that fade or fall in quiet passages, as from a noise gate, fill %1% of the recording.</source>
        <translation>Lücken, die ausblenden oder in leise Passagen fallen wie bei einem Noise Gate, füllen %1 % der Aufnahme.</translation>
    </message>
    <message>
        <source>Clicks: %1, up to %2 dB above the samples beside them.</source>
        <translation>Knackser: %1, bis zu %2 dB über den benachbarten Abtastwerten.</translation>
    </message>
    <message>
        <source>Every channel holds white noise at %1 dBFS, as from misaligned bytes.</source>
        <translation>Alle Kanäle enthalten weißes Rauschen mit %1 dBFS, wie bei verschobenen Bytes.</translation>
    </message>
    <message>
        <source>With one channel, only gaps, clicks, clipping, DC offsets and corrupt samples were checked.</source>
        <translation>Bei nur einem Kanal wurden nur Lücken, Knackser, Übersteuerung, Gleichanteile und defekte Abtastwerte geprüft.</translation>
    </message>
    <message>
        <source>The recording is shorter than %1 s, so its channels were not compared.</source>
        <translation>Die Aufnahme ist kürzer als %1 s, daher wurden ihre Kanäle nicht verglichen.</translation>
    </message>
    <message>
        <source>No other channel predicts the waveform of these channels, so polarity, delay, swaps and added noise were not checked: %1.</source>
        <translation>Kein anderer Kanal sagt die Wellenform dieser Kanäle voraus, daher wurden Polarität, Verzögerung, Vertauschung und hinzugefügtes Rauschen nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>Only one other channel predicts each of these channels, so a change between the two may be ambiguous: %1.</source>
        <translation>Jeden dieser Kanäle sagt nur ein anderer Kanal voraus, daher kann eine Änderung zwischen beiden mehrdeutig sein: %1.</translation>
    </message>
    <message>
        <source>A steady tone near %1 Hz is not confined to this channel, so it may be sound.</source>
        <translation>Ein Dauerton nahe %1 Hz ist nicht auf diesen Kanal beschränkt und kann daher Schall sein.</translation>
    </message>
    <message>
        <source>The level is %1 dB below the other channels’ throughout, and does not follow them. It may be an unused input.</source>
        <translation>Der Pegel liegt durchgehend %1 dB unter dem der anderen Kanäle und folgt ihnen nicht. Es kann ein unbenutzter Eingang sein.</translation>
    </message>
    <message>
        <source>The channel is unrelated to the others, as timecode or a separate source is: its envelope’s correlation with theirs is at most %1.</source>
        <translation>Der Kanal hat keinen Bezug zu den anderen, wie Timecode oder eine eigene Quelle: Die Korrelation der Hüllkurven beträgt höchstens %1.</translation>
    </message>
    <message>
        <source>High frequencies are %1 dB weaker than in the other channels throughout.</source>
        <translation>Hohe Frequenzen sind durchgehend %1 dB schwächer als in den anderen Kanälen.</translation>
    </message>
    <message>
        <source>The level differs by %1 dB from the other channels’ throughout, as that of a safety track or a lavalier does.</source>
        <translation>Der Pegel weicht durchgehend um %1 dB von dem der anderen Kanäle ab, wie bei einer Sicherheitsspur oder einem Lavaliermikrofon.</translation>
    </message>
    <message>
        <source>The level is at times %1 dB below the other channels’, as that of a lavalier is.</source>
        <translation>Der Pegel liegt zeitweise %1 dB unter dem der anderen Kanäle, wie bei einem Lavaliermikrofon.</translation>
    </message>
    <message>
        <source>Low frequencies are in antiphase with the other channels throughout: the correlation is %1.</source>
        <translation>Tiefe Frequenzen sind durchgehend gegenphasig zu den anderen Kanälen: Die Korrelation beträgt %1.</translation>
    </message>
    <message>
        <source>The samples equal those of channel %1.</source>
        <translation>Die Abtastwerte gleichen denen von Kanal %1.</translation>
    </message>
    <message>
        <source>The channel carries the microphone that channel %1 had at the start.</source>
        <translation>Der Kanal führt das Mikrofon, das anfangs auf Kanal %1 lag.</translation>
    </message>
    <message>
        <source>The channel is %1 ms ahead of channel %2.</source>
        <translation>Der Kanal eilt Kanal %2 um %1 ms voraus.</translation>
    </message>
    <message>
        <source>The channel is %1 ms behind channel %2.</source>
        <translation>Der Kanal liegt %1 ms hinter Kanal %2.</translation>
    </message>
    <message>
        <source>Either this channel or channel %1 may have changed.</source>
        <translation>Geändert haben kann sich dieser Kanal oder Kanal %1.</translation>
    </message>
    <message>
        <source>%1 of %2 files could not be checked.</source>
        <translation>%1 von %2 Dateien konnten nicht geprüft werden.</translation>
    </message>
    <message>
        <source>This is a preview: no repaired audio was saved.</source>
        <translation>Dies ist eine Vorschau: Es wurde kein repariertes Audio gespeichert.</translation>
    </message>
    <message>
        <source>Listing the takes</source>
        <translation>Takes werden aufgelistet</translation>
    </message>
    <message>
        <source>%1 This run cannot be resumed.</source>
        <translation>%1 Dieser Lauf lässt sich nicht fortsetzen.</translation>
    </message>
    <message>
        <source>An earlier run had other audio or options. %1</source>
        <translation>Ein früherer Lauf hatte anderes Audio oder andere Optionen. %1</translation>
    </message>
    <message>
        <source>Takes that an earlier run had finished: %1 of %2.</source>
        <translation>Von einem früheren Lauf abgeschlossene Takes: %1 von %2.</translation>
    </message>
    <message>
        <source>--shard requires a directory, but the input is %1.</source>
        <translation>--shard erfordert ein Verzeichnis, aber die Eingabe ist %1.</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>In die Standardausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Of the clips classified correctly at iteration %1, its error grows most.</source>
        <translation>Unter den bei Iteration %1 richtig klassifizierten Clips wächst sein Fehler am stärksten.</translation>
    </message>
    <message>
        <source>Of all clips, its error grows most.</source>
        <translation>Unter allen Clips wächst sein Fehler am stärksten.</translation>
    </message>
    <message>
        <source>No clip is misclassified because of the fault at iteration %1; this one has the highest MSE.</source>
        <translation>Bei Iteration %1 wird kein Clip wegen der Störung falsch klassifiziert; dieser hat den höchsten MSE.</translation>
    </message>
    <message>
        <source>Of the clips misclassified because of the fault at iteration %1, it has the highest MSE.</source>
        <translation>Unter den bei Iteration %1 wegen der Störung falsch klassifizierten Clips hat er den höchsten MSE.</translation>
    </message>
    <message>
        <source>The best iteration is that of the study’s macro F1.</source>
        <translation>Die beste Iteration ist die des Makro-F1 der Studie.</translation>
    </message>
    <message>
        <source>Cells outlined in green are recovered, not measured. White boxes are the largest errors of the last iteration.</source>
        <translation>Grün umrandete Zellen sind rekonstruiert, nicht gemessen. Weiße Rahmen zeigen die größten Fehler der letzten Iteration.</translation>
    </message>
    <message>
        <source>In percent of each true class.</source>
        <translation>In Prozent jeder wahren Klasse.</translation>
    </message>
    <message>
        <source>The study’s method is %1; the paper’s figures require one that iterates, such as autoencoder.</source>
        <translation>Die Methode der Studie ist %1; die Abbildungen des Artikels erfordern eine iterative, etwa autoencoder.</translation>
    </message>
    <message>
        <source>The study’s clips have no labels; the paper’s figures require them.</source>
        <translation>Die Clips der Studie haben keine Labels; die Abbildungen des Artikels erfordern sie.</translation>
    </message>
    <message>
        <source>Clip %1, true class %2.</source>
        <translation>Clip %1, wahre Klasse %2.</translation>
    </message>
    <message>
        <source>Iteration %1: best</source>
        <translation>Iteration %1: beste</translation>
    </message>
    <message>
        <source>%1: recovered</source>
        <translation>%1: rekonstruiert</translation>
    </message>
    <message>
        <source>MSE over the iterations</source>
        <translation>MSE über die Iterationen</translation>
    </message>
    <message>
        <source>Class probability over the iterations</source>
        <translation>Klassenwahrscheinlichkeit über die Iterationen</translation>
    </message>
    <message>
        <source>Macro F1 and MSE over the iterations</source>
        <translation>Makro-F1 und MSE über die Iterationen</translation>
    </message>
    <message>
        <source>Confusion matrices</source>
        <translation>Konfusionsmatrizen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Stopping rules</source>
        <translation>Abbruchregeln</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>No take is open. Open audio files, or a directory of takes.</source>
        <translation>Kein Take ist geöffnet. Öffnen Sie Audiodateien oder ein Verzeichnis mit Takes.</translation>
    </message>
    <message>
        <source>The takes are still being checked.</source>
        <translation>Die Takes werden noch geprüft.</translation>
    </message>
    <message>
        <source>Takes saved in %1, with %2: %3 of %4.</source>
        <translation>In %1 gespeicherte Takes, mit %2: %3 von %4.</translation>
    </message>
    <message>
        <source>Run this model?

%1

The workspace, study or lesson that you opened names this file. It runs as a program, with access to all of your files. Run it only if you trust its author.</source>
        <translation>Dieses Modell ausführen?

%1

Der geöffnete Arbeitsbereich, die Studie oder die Lektion nennt diese Datei. Sie läuft als Programm mit Zugriff auf alle Ihre Dateien. Führen Sie sie nur aus, wenn Sie ihrem Autor vertrauen.</translation>
    </message>
    <message>
        <source>Do not run</source>
        <translation>Nicht ausführen</translation>
    </message>
    <message>
        <source>Python interpreter</source>
        <translation>Python-Interpreter</translation>
    </message>
    <message>
        <source>The interpreter that runs .py and .onnx models, such as the
full path of bin/python in your virtual environment:</source>
        <translation>Der Interpreter für .py- und .onnx-Modelle, etwa der
vollständige Pfad von bin/python in Ihrer virtuellen Umgebung:</translation>
    </message>
    <message>
        <source>%1 is shorter than when it was marked. Marks past its end: %2 of %3. The workspace keeps them for the full recording.</source>
        <translation>%1 ist kürzer als beim Markieren. Markierungen hinter dem Ende: %2 von %3. Der Arbeitsbereich behält sie für die vollständige Aufnahme.</translation>
    </message>
    <message>
        <source>%1 holds other audio than when it was marked, so its marks (%2) are not applied. The workspace keeps them; “File → Apply the earlier marks” applies them anyway.</source>
        <translation>%1 enthält anderes Audio als beim Markieren, daher werden die Markierungen (%2) nicht angewendet. Der Arbeitsbereich behält sie; „Datei → Frühere Markierungen anwenden“ wendet sie trotzdem an.</translation>
    </message>
    <message>
        <source>%1 (node %2)</source>
        <translation>%1 (Knoten %2)</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Mel</source>
        <translation>Mel</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stadien</translation>
    </message>
    <message>
        <source>Ground truth, initial fill, best and last iteration side by side, with the true MSE and the predicted class. White boxes mark the largest errors of the last iteration.</source>
        <translation>Referenz, Startfüllung, beste und letzte Iteration nebeneinander, mit wahrem MSE und vorhergesagter Klasse. Weiße Rahmen markieren die größten Fehler der letzten Iteration.</translation>
    </message>
    <message>
        <source>level bias</source>
        <translation>Pegelabweichung</translation>
    </message>
    <message>
        <source>lost contrast</source>
        <translation>Kontrastverlust</translation>
    </message>
    <message>
        <source>other error</source>
        <translation>Restfehler</translation>
    </message>
    <message>
        <source>No over-recovery: the error ends at %1 dB², and its largest part is %2 (%3 dB²).</source>
        <translation>Keine Überrekonstruktion: Der Fehler endet bei %1 dB²; größter Anteil: %2 (%3 dB²).</translation>
    </message>
    <message>
        <source>Over-recovery: after iteration %1 the error grows by %2 dB², and %3 adds most (%4 dB²).</source>
        <translation>Überrekonstruktion: Nach Iteration %1 wächst der Fehler um %2 dB²; größter Beitrag: %3 (%4 dB²).</translation>
    </message>
    <message>
        <source>Leaves the samples as they are.</source>
        <translation>Lässt die Samples unverändert.</translation>
    </message>
    <message>
        <source>The model %1 has not been run. To run it, select it with “From a file…”, --model or --classifier.</source>
        <translation>Das Modell %1 wurde nicht ausgeführt. Um es auszuführen, wählen Sie es mit „Aus Datei…“, --model oder --classifier.</translation>
    </message>
    <message>
        <source>over-recovery</source>
        <translation>Überrekonstruktion</translation>
    </message>
    <message>
        <source>drift from ground truth</source>
        <translation>Drift ab Referenz</translation>
    </message>
    <message>
        <source>Initial fill</source>
        <translation>Startfüllung</translation>
    </message>
    <message>
        <source>Iteration %1: last</source>
        <translation>Iteration %1: letzte</translation>
    </message>
    <message>
        <source>Iteration %1: over-recovery</source>
        <translation>Iteration %1: Überrekonstruktion</translation>
    </message>
    <message>
        <source>Window length</source>
        <translation>Fensterlänge</translation>
    </message>
    <message>
        <source>In samples. A short window shows clicks, and a long one shows hum.</source>
        <translation>In Abtastwerten. Ein kurzes Fenster zeigt Klicks, ein langes Brummen.</translation>
    </message>
    <message>
        <source>Lowest level of the color scale</source>
        <translation>Niedrigster Pegel der Farbskala</translation>
    </message>
    <message>
        <source>Highest level of the color scale</source>
        <translation>Höchster Pegel der Farbskala</translation>
    </message>
    <message>
        <source>Show and play the audio as recorded (O)</source>
        <translation>Das Audio wie aufgenommen zeigen und abspielen (O)</translation>
    </message>
    <message>
        <source>Show and play the repair, including the faults still to review (R)</source>
        <translation>Die Reparatur zeigen und abspielen, samt noch offener Störungen (R)</translation>
    </message>
    <message>
        <source>Show and play what the repair changes (D)</source>
        <translation>Zeigen und abspielen, was die Reparatur ändert (D)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Content of the lanes</source>
        <translation>Inhalt der Spuren</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Frequency axis</source>
        <translation>Frequenzachse</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Show only the selected channel (I)</source>
        <translation>Nur den gewählten Kanal zeigen (I)</translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2 s</translation>
    </message>
    <message>
        <source>%1 averages, bin width %2 Hz</source>
        <translation>%1 Mittelungen, Linienabstand %2 Hz</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>undetermined</source>
        <translation>unbestimmt</translation>
    </message>
    <message>
        <source>inverted</source>
        <translation>invertiert</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Level (%1)</source>
        <translation>Pegel (%1)</translation>
    </message>
    <message>
        <source>Peak (%1)</source>
        <translation>Spitze (%1)</translation>
    </message>
    <message>
        <source>Crest factor (dB)</source>
        <translation>Crestfaktor (dB)</translation>
    </message>
    <message>
        <source>DC offset (%)</source>
        <translation>Gleichanteil (%)</translation>
    </message>
    <message>
        <source>Noise floor (%1)</source>
        <translation>Grundrauschen (%1)</translation>
    </message>
    <message>
        <source>Polarity</source>
        <translation>Polarität</translation>
    </message>
    <message>
        <source>Delay (ms)</source>
        <translation>Verzögerung (ms)</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>%1/⅓ oct</source>
        <translation>%1/Terz</translation>
    </message>
    <message>
        <source>Coherence</source>
        <translation>Kohärenz</translation>
    </message>
    <message>
        <source>The selection is too short.</source>
        <translation>Die Auswahl ist zu kurz.</translation>
    </message>
    <message>
        <source>%1 ch</source>
        <translation>%1 Kan.</translation>
    </message>
    <message>
        <source>%1-bit float</source>
        <translation>%1 Bit Gleitkomma</translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>scene %1</source>
        <translation>Szene %1</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>Take %1</translation>
    </message>
    <message>
        <source>unknown kind</source>
        <translation>unbekannte Art</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Unrecoverable</source>
        <translation>Nicht wiederherstellbar</translation>
    </message>
    <message>
        <source>Advisory</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>All clips. Click a cell of a matrix for its clips only.</source>
        <translation>Alle Clips. Ein Klick auf eine Matrixzelle zeigt nur deren Clips.</translation>
    </message>
    <message>
        <source>Best at</source>
        <translation>Optimum bei</translation>
    </message>
    <message>
        <source>Growth (%)</source>
        <translation>Anstieg (%)</translation>
    </message>
    <message>
        <source>The iteration with the lowest true MSE</source>
        <translation>Die Iteration mit dem kleinsten wahren MSE</translation>
    </message>
    <message>
        <source>Growth of the true MSE from the best iteration to the last (%)</source>
        <translation>Anstieg des wahren MSE von der besten zur letzten Iteration (%)</translation>
    </message>
    <message>
        <source>Current iteration</source>
        <translation>Aktuelle Iteration</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Angeheftet: %1</translation>
    </message>
    <message>
        <source>Published Fig. 8: missing</source>
        <translation>Publ. Abb. 8: fehlend</translation>
    </message>
    <message>
        <source>Published Fig. 9: recovered</source>
        <translation>Publ. Abb. 9: rekonstruiert</translation>
    </message>
    <message>
        <source>Published and measured are not comparable</source>
        <translation>Publiziert und gemessen sind nicht vergleichbar</translation>
    </message>
    <message>
        <source>Macro F1 %1</source>
        <translation>Makro-F1 %1</translation>
    </message>
    <message>
        <source>optimum</source>
        <translation>Optimum</translation>
    </message>
    <message>
        <source>over-recovered</source>
        <translation>überrekonstruiert</translation>
    </message>
    <message>
        <source>F1 falls</source>
        <translation>F1 fällt</translation>
    </message>
    <message>
        <source>macro F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>true MSE</source>
        <translation>wahrer MSE</translation>
    </message>
    <message>
        <source>residual MSE</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Clips, by growth</source>
        <translation>Clips, nach Anstieg</translation>
    </message>
    <message>
        <source>MSE above best (%)</source>
        <translation>MSE über Optimum (%)</translation>
    </message>
    <message>
        <source>Macro F1 in percent. Shiroma et al. published theirs for real SINS, split by clip.</source>
        <translation>Makro-F1 in Prozent. Shiroma et al. haben ihre Werte für echtes SINS veröffentlicht, nach Clips aufgeteilt.</translation>
    </message>
    <message>
        <source>Their Figs. 8 and 9 are under “Compare”.</source>
        <translation>Ihre Abb. 8 und 9 stehen unter „Vergleich“.</translation>
    </message>
    <message>
        <source>These scores require the ground truth, which is hidden. Press T to show it.</source>
        <translation>Diese Werte erfordern die Referenz, die verborgen ist. T blendet sie ein.</translation>
    </message>
    <message>
        <source>Field “%1” is unknown; expected one of: %2.</source>
        <translation>Das Feld „%1“ ist unbekannt; erwartet wird eines von: %2.</translation>
    </message>
    <message>
        <source>Field “%1” has the wrong type; expected a value such as %2.</source>
        <translation>Das Feld „%1“ hat den falschen Typ; erwartet wird ein Wert wie %2.</translation>
    </message>
    <message>
        <source>Field “%1” is not a text of at most %2 characters.</source>
        <translation>Das Feld „%1“ ist kein Text mit höchstens %2 Zeichen.</translation>
    </message>
    <message>
        <source>Field “state.recording” names neither a clip nor files.</source>
        <translation>Das Feld „state.recording“ nennt weder einen Clip noch Dateien.</translation>
    </message>
    <message>
        <source>Field “choices” has %1 entries; the limit is %2.</source>
        <translation>Das Feld „choices“ hat %1 Einträge; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Field “format” is “%1”; expected “%2”.</source>
        <translation>Das Feld „format“ ist „%1“; erwartet wird „%2“.</translation>
    </message>
    <message>
        <source>Field “steps” has %1 entries; expected 1 to %2.</source>
        <translation>Das Feld „steps“ hat %1 Einträge; erwartet werden 1 bis %2.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a usable lesson. %2</source>
        <translation>%1 ist keine verwendbare Lektion. %2</translation>
    </message>
    <message>
        <source>Repairing</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>%1 was joined or is damaged: it has %2 separate streams. They were read in sequence.</source>
        <translation>%1 wurde zusammengefügt oder ist beschädigt: Die Datei hat %2 getrennte Datenströme. Sie wurden nacheinander gelesen.</translation>
    </message>
    <message>
        <source>Another recording is appended to %1. Only the first, of %2 s, was read.</source>
        <translation>An %1 ist eine weitere Aufnahme angehängt. Nur die erste mit %2 s wurde gelesen.</translation>
    </message>
    <message>
        <source>Cannot write %1: the new file does not read back as it was written.</source>
        <translation>%1 kann nicht geschrieben werden: Die neue Datei lässt sich nicht so zurücklesen, wie sie geschrieben wurde.</translation>
    </message>
    <message>
        <source>The audio has %1 bytes; an AIFF or RIFX file holds up to 4 GB.</source>
        <translation>Das Audio hat %1 Bytes; eine AIFF- oder RIFX-Datei fasst bis zu 4 GB.</translation>
    </message>
    <message>
        <source>Cannot decode %1 into the temporary directory %2: %3.</source>
        <translation>%1 kann nicht in das temporäre Verzeichnis %2 dekodiert werden: %3.</translation>
    </message>
    <message>
        <source>This command converts it: %1</source>
        <translation>Dieser Befehl konvertiert die Datei: %1</translation>
    </message>
    <message>
        <source>%1 has the format %2, which MicMend cannot decode.</source>
        <translation>%1 hat das Format %2, das MicMend nicht dekodieren kann.</translation>
    </message>
    <message>
        <source>%1 changes from %2 channels at %3 Hz to %4 channels at %5 Hz.</source>
        <translation>%1 wechselt von %2 Kanälen mit %3 Hz zu %4 Kanälen mit %5 Hz.</translation>
    </message>
    <message>
        <source>%1 is raw PCM, which does not state its format. Give micmend-cli --raw-rate, --raw-channels and --raw-format, or use File → Import raw PCM.</source>
        <translation>%1 ist Roh-PCM und gibt sein Format nicht an. Geben Sie micmend-cli --raw-rate, --raw-channels und --raw-format an, oder verwenden Sie Datei → Roh-PCM importieren.</translation>
    </message>
    <message>
        <source>The name of %1 is not valid UTF-8. Rename it.</source>
        <translation>Der Name von %1 ist kein gültiges UTF-8. Benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>Another MicMend is writing %1. If none is running, delete %2.</source>
        <translation>Ein anderes MicMend schreibt %1. Falls keines läuft, löschen Sie %2.</translation>
    </message>
    <message>
        <source>The split “sessions” has no test clips: each class has one session, and it requires a class with two or more. Add sessions, or use the split “none”.</source>
        <translation>Die Aufteilung „sessions“ hat keine Testclips: Jede Klasse hat eine Sitzung, erforderlich ist eine Klasse mit mindestens zwei. Fügen Sie Sitzungen hinzu oder verwenden Sie die Aufteilung „none“.</translation>
    </message>
    <message>
        <source>Skipped because the name is not valid UTF-8: %1 (%2). Rename each.</source>
        <translation>Übersprungen, weil der Name kein gültiges UTF-8 ist: %1 (%2). Benennen Sie sie um.</translation>
    </message>
    <message>
        <source>Directories that cannot be read: %1 (%2).</source>
        <translation>Nicht lesbare Verzeichnisse: %1 (%2).</translation>
    </message>
    <message>
        <source>Skipped because MicMend cannot decode the format: %1 (%2). Convert each with: ffmpeg -i FILE -c:a pcm_f32le -rf64 auto FILE.wav</source>
        <translation>Übersprungen, weil MicMend das Format nicht dekodieren kann: %1 (%2). Konvertieren Sie jede Datei mit: ffmpeg -i FILE -c:a pcm_f32le -rf64 auto FILE.wav</translation>
    </message>
    <message>
        <source>Skipped because raw PCM does not state its format: %1 (%2). Open each by itself.</source>
        <translation>Übersprungen, weil Roh-PCM sein Format nicht angibt: %1 (%2). Öffnen Sie jede Datei einzeln.</translation>
    </message>
    <message>
        <source>The class could be any of: %1. Give its column the heading “class”.</source>
        <translation>Die Klasse könnte jedes hiervon sein: %1. Geben Sie ihrer Spalte die Überschrift „class“.</translation>
    </message>
    <message>
        <source>%1 has a lossy encoding, so %2 is a 32-bit floating-point WAV file.</source>
        <translation>%1 ist verlustbehaftet kodiert, daher ist %2 eine WAV-Datei mit 32-Bit-Gleitkommawerten.</translation>
    </message>
    <message>
        <source>The format of %1 cannot hold its repair, so %2 is a WAV file at %3 Hz.</source>
        <translation>Das Format von %1 kann die Reparatur nicht aufnehmen, daher ist %2 eine WAV-Datei mit %3 Hz.</translation>
    </message>
    <message>
        <source>%1 does not keep the metadata of %2, since it is not a copy of one whole file in the same container.</source>
        <translation>%1 übernimmt die Metadaten von %2 nicht, da es keine Kopie einer einzelnen ganzen Datei im selben Container ist.</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>The channel column has %1, but “%2” names channel %3.</source>
        <translation>Die Kanalspalte enthält %1, aber „%2“ nennt Kanal %3.</translation>
    </message>
    <message>
        <source>The channel is 0; channels count from 1.</source>
        <translation>Der Kanal ist 0; Kanäle werden ab 1 gezählt.</translation>
    </message>
    <message>
        <source>The headings “%1” and “%2” name the same column. Rename one of them.</source>
        <translation>Die Überschriften „%1“ und „%2“ bezeichnen dieselbe Spalte. Benennen Sie eine davon um.</translation>
    </message>
    <message>
        <source>The headings are “%1”; expected “start” and “end” or “duration”, in seconds.</source>
        <translation>Die Überschriften sind „%1“; erwartet werden „start“ und „end“ oder „duration“, in Sekunden.</translation>
    </message>
    <message>
        <source>The row starts with three numbers; expected the start, the end and a text. For other columns, add headings such as “channel”, “start” and “end”.</source>
        <translation>Die Zeile beginnt mit drei Zahlen; erwartet werden Anfang, Ende und ein Text. Fügen Sie für andere Spalten Überschriften wie „channel“, „start“ und „end“ hinzu.</translation>
    </message>
    <message>
        <source>The row has %1 cells, but there are %2 headings.</source>
        <translation>Die Zeile hat %1 Zellen, aber es gibt %2 Überschriften.</translation>
    </message>
    <message>
        <source>Spaces do not delimit these columns. Separate them with tabs or commas.</source>
        <translation>Leerzeichen grenzen diese Spalten nicht eindeutig ab. Trennen Sie sie mit Tabulatoren oder Kommas.</translation>
    </message>
    <message>
        <source>The table lists both “%1” and “%2”; expected the faults of one recording.</source>
        <translation>Die Tabelle nennt sowohl „%1“ als auch „%2“; erwartet werden die Störungen einer Aufnahme.</translation>
    </message>
    <message>
        <source>The range to measure is samples %1 to %2; expected part of 0 to %3.</source>
        <translation>Der Messbereich umfasst die Samples %1 bis %2; erwartet wird ein Teil von 0 bis %3.</translation>
    </message>
    <message>
        <source>The reference channel is %1; expected 1 to %2.</source>
        <translation>Der Referenzkanal ist %1; erwartet wird 1 bis %2.</translation>
    </message>
    <message>
        <source>The window length is %1; expected a power of two from %2.</source>
        <translation>Die Fensterlänge ist %1; erwartet wird eine Zweierpotenz ab %2.</translation>
    </message>
    <message>
        <source>%1, the user’s own model, version %2</source>
        <translation>%1, eigenes Modell, Version %2</translation>
    </message>
    <message>
        <source>Only to reconstruct its input, as by Shiroma et al. Nothing corrects an estimate that drifts, so further iterations can over-recover strongly.</source>
        <translation>Nur die Eingabe rekonstruieren, wie bei Shiroma et al. Nichts korrigiert eine driftende Schätzung, daher können weitere Iterationen zu starker Überrekonstruktion führen.</translation>
    </message>
    <message>
        <source>To reconstruct its input while one channel&apos;s level is perturbed by %1 dB, unlike Shiroma et al. It learns to pull a drifting estimate back, which limits over-recovery.</source>
        <translation>Die Eingabe rekonstruieren, während der Pegel eines Kanals um %1 dB gestört wird, anders als bei Shiroma et al. So lernt es, eine driftende Schätzung zurückzuholen, was die Überrekonstruktion begrenzt.</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Trainingsziel</translation>
    </message>
    <message>
        <source>Cannot start the Python interpreter “%1”: %2. Specify another with --python.</source>
        <translation>Der Python-Interpreter „%1“ lässt sich nicht starten: %2. Geben Sie mit --python einen anderen an.</translation>
    </message>
    <message>
        <source>The model %1 failed. %2</source>
        <translation>Das Modell %1 ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>The model %1 crashed.</source>
        <translation>Das Modell %1 ist abgestürzt.</translation>
    </message>
    <message>
        <source>The model %1 ended with exit code %2.</source>
        <translation>Das Modell %1 wurde mit dem Exit-Code %2 beendet.</translation>
    </message>
    <message>
        <source>The model %1 did not respond within %2 s. If it is only slow, raise --model-timeout.</source>
        <translation>Das Modell %1 hat nicht innerhalb von %2 s geantwortet. Falls es nur langsam ist, erhöhen Sie --model-timeout.</translation>
    </message>
    <message>
        <source>Tensors that the architecture %1 does not have: %2 (%3).</source>
        <translation>Tensoren, die die Architektur %1 nicht hat: %2 (%3).</translation>
    </message>
    <message>
        <source>The tensor “%1” occurs twice, with different prefixes.</source>
        <translation>Der Tensor „%1“ kommt zweimal vor, mit verschiedenen Präfixen.</translation>
    </message>
    <message>
        <source>The tensor “%1” is missing.</source>
        <translation>Der Tensor „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The model %1 is a function of the Python program that ran this study. Save it in a .py file, and select that file.</source>
        <translation>Das Modell %1 ist eine Funktion des Python-Programms, das diese Studie ausgeführt hat. Speichern Sie sie in einer .py-Datei und wählen Sie diese Datei.</translation>
    </message>
    <message>
        <source>The model is “%1”; the method user requires a .py or .onnx file.</source>
        <translation>Das Modell ist „%1“; die Methode user benötigt eine .py- oder .onnx-Datei.</translation>
    </message>
    <message>
        <source>%1 is a recovery method; expected a classifier.</source>
        <translation>%1 ist eine Rekonstruktionsmethode; erwartet wird ein Klassifikator.</translation>
    </message>
    <message>
        <source>%1 is a classifier; expected a recovery method.</source>
        <translation>%1 ist ein Klassifikator; erwartet wird eine Rekonstruktionsmethode.</translation>
    </message>
    <message>
        <source>The tensor “%1” has dtype “%2”; expected F32, F16, BF16, F64 or I64.</source>
        <translation>Der Tensor „%1“ hat den dtype „%2“; erwartet wird F32, F16, BF16, F64 oder I64.</translation>
    </message>
    <message>
        <source>Your own model</source>
        <translation>Eigenes Modell</translation>
    </message>
    <message>
        <source>A function in a .py file, or an .onnx file, which your own Python runs.</source>
        <translation>Eine Funktion in einer .py-Datei oder eine .onnx-Datei, die Ihr eigenes Python ausführt.</translation>
    </message>
    <message>
        <source>The method is %1; %2 requires the method user.</source>
        <translation>Die Methode ist %1; %2 benötigt die Methode user.</translation>
    </message>
    <message>
        <source>The other channels predict too little of this one to measure its frequency response.</source>
        <translation>Die anderen Kanäle sagen zu wenig von diesem vorher, um seinen Frequenzgang zu messen.</translation>
    </message>
    <message>
        <source>The row has more than three coordinates. Add the headings x, y and z.</source>
        <translation>Die Zeile hat mehr als drei Koordinaten. Fügen Sie die Überschriften x, y und z hinzu.</translation>
    </message>
    <message>
        <source>The row has %1 cells, but the first has %2.</source>
        <translation>Die Zeile hat %1 Zellen, die erste aber %2.</translation>
    </message>
    <message>
        <source>The headings are “%1”; expected x, y and z, in m, cm or mm.</source>
        <translation>Die Überschriften sind „%1“; erwartet werden x, y und z in m, cm oder mm.</translation>
    </message>
    <message>
        <source>%1: the channel column must hold each number from 1 to %2 once.</source>
        <translation>%1: Die Kanalspalte muss jede Zahl von 1 bis %2 einmal enthalten.</translation>
    </message>
    <message>
        <source>%1: column %2 numbers the rows out of order. Sort them, or give the column of channel numbers the heading “channel”.</source>
        <translation>%1: Spalte %2 nummeriert die Zeilen in anderer Reihenfolge. Sortieren Sie sie, oder geben Sie der Spalte der Kanalnummern die Überschrift „channel“.</translation>
    </message>
    <message>
        <source>Column %1 is “%2”; expected a coordinate.</source>
        <translation>Spalte %1 ist „%2“; erwartet wird eine Koordinate.</translation>
    </message>
    <message>
        <source>The attribute %1 is “%2”; expected a coordinate in metres.</source>
        <translation>Das Attribut %1 ist „%2“; erwartet wird eine Koordinate in Metern.</translation>
    </message>
    <message>
        <source>%1 needs a &lt;pos&gt; element with x, y and z for each microphone, as in Acoular.</source>
        <translation>%1 braucht wie in Acoular für jedes Mikrofon ein &lt;pos&gt;-Element mit x, y und z.</translation>
    </message>
    <message>
        <source>Over-recovery by iteration %1:</source>
        <translation>Überrekonstruktion bis Iteration %1:</translation>
    </message>
    <message>
        <source>No over-recovery on average.</source>
        <translation>Im Mittel keine Überrekonstruktion.</translation>
    </message>
    <message>
        <source>Macro F1 falls by %1 points after iteration %2.</source>
        <translation>Makro-F1 fällt nach Iteration %2 um %1 Punkte.</translation>
    </message>
    <message>
        <source>True MSE rises from %1 to %2 dB² after iteration %3.</source>
        <translation>Der wahre MSE steigt nach Iteration %3 von %1 auf %2 dB².</translation>
    </message>
    <message>
        <source>%L1 of %L2 clips end more than %3% above their best MSE.</source>
        <translation>%L1 von %L2 Clips enden mehr als %3% über ihrem besten MSE.</translation>
    </message>
    <message>
        <source>Clip %1: %2</source>
        <translation>Clip %1: %2</translation>
    </message>
    <message>
        <source>The data set no longer has the clip “%1”.</source>
        <translation>Der Datensatz enthält den Clip „%1“ nicht mehr.</translation>
    </message>
    <message>
        <source>%1 holds an unfinished study with other settings or audio (faults: %2; method: %3; finished clips: %4). Repeat its command to resume it, or add --force to discard it.</source>
        <translation>%1 enthält eine unfertige Studie mit anderen Einstellungen oder anderem Audio (Störungen: %2; Methode: %3; fertige Clips: %4). Wiederholen Sie ihren Befehl, um sie fortzusetzen, oder verwerfen Sie sie mit --force.</translation>
    </message>
    <message>
        <source>The study header has %1 clips and %2 iterations; expected at least 1 clip and 0 to %3 iterations.</source>
        <translation>Der Kopf der Studie nennt %1 Clips und %2 Iterationen; erwartet werden mindestens 1 Clip und 0 bis %3 Iterationen.</translation>
    </message>
    <message>
        <source>The study has %1 classes; with %2 iterations, the limit is %3.</source>
        <translation>Die Studie hat %1 Klassen; bei %2 Iterationen liegt die Grenze bei %3.</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>Not changed</source>
        <translation>Nicht verändert</translation>
    </message>
    <message>
        <source>%1 (synthesized)</source>
        <translation>%1 (synthetisiert)</translation>
    </message>
    <message>
        <source>Timecode</source>
        <translation>Timecode</translation>
    </message>
    <message>
        <source>The pictures show the %1 longest faults, modified ones first.</source>
        <translation>Die Bilder zeigen die %1 längsten Störungen, vorrangig die veränderten.</translation>
    </message>
    <message>
        <source>This take could not be processed. %1</source>
        <translation>Dieser Take konnte nicht verarbeitet werden. %1</translation>
    </message>
    <message>
        <source>not processed</source>
        <translation>nicht verarbeitet</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Take</translation>
    </message>
    <message>
        <source>Advisories</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Microphone faults in %1</source>
        <translation>Mikrofonstörungen in %1</translation>
    </message>
    <message>
        <source>Takes with faults: %1 of %2. Faults: %3, of which repaired: %4.</source>
        <translation>Takes mit Störungen: %1 von %2. Störungen: %3, davon repariert: %4.</translation>
    </message>
    <message>
        <source>Takes that could not be processed: %1.</source>
        <translation>Takes, die nicht verarbeitet werden konnten: %1.</translation>
    </message>
    <message>
        <source>The original files are unchanged. An advisory is a difference between channels that may be intended.</source>
        <translation>Die Originaldateien sind unverändert. Ein Hinweis ist ein Unterschied zwischen Kanälen, der beabsichtigt sein kann.</translation>
    </message>
    <message>
        <source>In the repaired copies, only the listed faults are modified. Synthesized audio is predicted from the other channels, and is not a measurement. The expected signal-to-noise ratio (SNR), before and after, is estimated by repairing the same fault in healthy audio.</source>
        <translation>In den reparierten Kopien sind nur die aufgeführten Störungen verändert. Synthetisiertes Audio ist aus den anderen Kanälen vorhergesagt und keine Messung. Der erwartete Signal-Rausch-Abstand (SNR) vorher und nachher wird geschätzt, indem dieselbe Störung in intaktem Audio repariert wird.</translation>
    </message>
    <message>
        <source>Before repair</source>
        <translation>Vor der Reparatur</translation>
    </message>
    <message>
        <source>After repair</source>
        <translation>Nach der Reparatur</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>Frequenz (Hz)</translation>
    </message>
    <message>
        <source>each band’s best iteration</source>
        <translation>beste Iteration je Band</translation>
    </message>
    <message>
        <source>each clip’s best iteration</source>
        <translation>beste Iteration je Clip</translation>
    </message>
</context>
<context>
    <name>micmend::AlgorithmList</name>
    <message>
        <source>not validated</source>
        <translation>nicht validiert</translation>
    </message>
</context>
<context>
    <name>micmend::AnalysisController</name>
    <message>
        <source>Press H to set a reference</source>
        <translation>H legt den Vergleich fest</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Berechnung…</translation>
    </message>
</context>
<context>
    <name>micmend::AppState</name>
    <message>
        <source>There is no sound device, so nothing can be played.</source>
        <translation>Es ist kein Audiogerät vorhanden, daher kann nichts abgespielt werden.</translation>
    </message>
    <message>
        <source>The demo is shown instead. The annotations and studies are kept.</source>
        <translation>Stattdessen wird die Demo gezeigt. Annotationen und Studien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Zu %1 wechseln</translation>
    </message>
</context>
<context>
    <name>micmend::AppStateLoader</name>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
</context>
<context>
    <name>micmend::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>micmend::ChannelSpectrogramsWidget</name>
    <message>
        <source>Restore channel %1</source>
        <translation>Kanal %1 wiederherstellen</translation>
    </message>
    <message>
        <source>Fail channel %1</source>
        <translation>Kanal %1 ausfallen lassen</translation>
    </message>
    <message>
        <source>Spectrograms</source>
        <translation>Spektrogramme</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Enter adds a fault over this segment, and Esc clears the selection.</source>
        <translation>Die Eingabetaste lässt dieses Segment ausfallen, Esc hebt die Auswahl auf.</translation>
    </message>
    <message>
        <source>RECOVERED</source>
        <translation>REKONSTR.</translation>
    </message>
    <message>
        <source>OUTPUT</source>
        <translation>AUSGABE</translation>
    </message>
    <message>
        <source>REFERENCE</source>
        <translation>VERGLEICH</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>AUSFALL</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>intakt</translation>
    </message>
    <message>
        <source>Fail %1–%2 s</source>
        <translation>Ausfall %1–%2 s</translation>
    </message>
    <message>
        <source>%1: recovered</source>
        <translation>%1: rekonstruiert</translation>
    </message>
</context>
<context>
    <name>micmend::ClassMapDialog</name>
    <message>
        <source>Map classes</source>
        <translation>Klassen zuordnen</translation>
    </message>
    <message>
        <source>Choose or type the model’s name for each of your classes. Classes with the same name are merged. Your files are not changed.</source>
        <translation>Wählen oder tippen Sie für jede Ihrer Klassen den Namen im Modell. Klassen mit gleichem Namen werden zusammengeführt. Ihre Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>Map classes…</source>
        <translation>Zuordnen…</translation>
    </message>
    <message>
        <source>Rename this data set’s classes to those of a model.</source>
        <translation>Die Klassen dieses Datensatzes in die eines Modells umbenennen.</translation>
    </message>
</context>
<context>
    <name>micmend::ClassifierPanel</name>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>Class probabilities</source>
        <translation>Klassenwahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Class probabilities for the clean audio, the audio as it failed, and the current iteration. “Skipped” leaves the failed channel out. The true class is underlined.</source>
        <translation>Klassenwahrscheinlichkeiten für das saubere Signal, das Signal mit Ausfall und die aktuelle Iteration. „ohne“ lässt den ausgefallenen Kanal weg. Die wahre Klasse ist unterstrichen.</translation>
    </message>
    <message>
        <source>Change the classifier</source>
        <translation>Klassifikator ändern</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>sauber</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>recovered</source>
        <translation>rekonstr.</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>Predicts the activity. All but convmixer and kernel-ridge compute their own features, so they receive a recovered channel as resynthesised audio.</source>
        <translation>Sagt die Aktivität vorher. Alle außer convmixer und kernel-ridge berechnen eigene Merkmale und erhalten einen rekonstruierten Kanal daher als resynthetisiertes Signal.</translation>
    </message>
</context>
<context>
    <name>micmend::ClassifierStatusPanel</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop fitting kernel-ridge.</source>
        <translation>Die Anpassung von kernel-ridge abbrechen.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Fit kernel-ridge on this data set’s labels.</source>
        <translation>kernel-ridge an die Labels dieses Datensatzes anpassen.</translation>
    </message>
    <message>
        <source>Switch between the fitted classifier and the bundled one.</source>
        <translation>Zwischen dem angepassten und dem mitgelieferten Klassifikator wechseln.</translation>
    </message>
    <message>
        <source>Change the classifier</source>
        <translation>Klassifikator ändern</translation>
    </message>
    <message>
        <source>Until it is fitted, the clip is classified by the bundled %1.</source>
        <translation>Bis zur Anpassung klassifiziert das mitgelieferte Modell %1 den Clip.</translation>
    </message>
    <message>
        <source>The bundled classifiers know only a simulated home.</source>
        <translation>Die mitgelieferten Klassifikatoren kennen nur eine simulierte Wohnung.</translation>
    </message>
    <message>
        <source>Fitting kernel-ridge on your labels.</source>
        <translation>kernel-ridge wird an Ihre Labels angepasst.</translation>
    </message>
    <message>
        <source>The fit was canceled.</source>
        <translation>Die Anpassung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>kernel-ridge classifies the clips of %1. This recording is classified by the bundled %2.</source>
        <translation>kernel-ridge klassifiziert die Clips von %1. Diese Aufnahme klassifiziert das mitgelieferte Modell %2.</translation>
    </message>
    <message>
        <source>Fitted on your labels, never on a clip’s own session: macro F1 %1.</source>
        <translation>An Ihre Labels angepasst, nie an die eigene Sitzung eines Clips: Makro-F1 %1.</translation>
    </message>
    <message>
        <source>%1 knows only a simulated home, so its scores on this data set may mislead.</source>
        <translation>%1 kennt nur eine simulierte Wohnung, daher können die Ergebnisse auf diesem Datensatz irreführen.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 nutzen</translation>
    </message>
</context>
<context>
    <name>micmend::ClassifiersPage</name>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>The classifiers’ confusion matrices</source>
        <translation>Konfusionsmatrizen der Klassifikatoren</translation>
    </message>
    <message>
        <source>The classifiers’ F1 by class</source>
        <translation>F1 der Klassifikatoren je Klasse</translation>
    </message>
    <message>
        <source>Each on the validation sessions of its own training data: %1.</source>
        <translation>Jeweils auf den Validierungssitzungen der eigenen Trainingsdaten: %1.</translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation>F1 (%)</translation>
    </message>
    <message>
        <source>Macro</source>
        <translation>Makro</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Compare on the open data set</source>
        <translation>Auf dem offenen Datensatz vergleichen</translation>
    </message>
    <message>
        <source>Study it with each classifier, under the current simulated faults, method and split.</source>
        <translation>Ihn mit jedem Klassifikator untersuchen, mit den aktuellen simulierten Störungen, der Methode und der Aufteilung.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop the comparison.</source>
        <translation>Den Vergleich abbrechen.</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Sauber</translation>
    </message>
    <message>
        <source>Unrecovered</source>
        <translation>Ohne Rekonstr.</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Rekonstruiert</translation>
    </message>
</context>
<context>
    <name>micmend::ClipBrowser</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>Zu Zeitpunkt springen</translation>
    </message>
    <message>
        <source>Opens ten minutes from this wall-clock time, across the files.</source>
        <translation>Öffnet zehn Minuten ab dieser Uhrzeit, über Dateigrenzen hinweg.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>%L1 clips from %2.</source>
        <translation>%L1 Clips. Quelle: %2.</translation>
    </message>
    <message>
        <source>%L1 missing…</source>
        <translation>Fehlend: %L1…</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>Listed but absent</source>
        <translation>Aufgeführt, aber nicht vorhanden</translation>
    </message>
    <message>
        <source>Missing from the data set</source>
        <translation>Im Datensatz fehlend</translation>
    </message>
</context>
<context>
    <name>micmend::ClipPicker</name>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Opens another clip, with the same simulated faults.</source>
        <translation>Öffnet einen anderen Clip mit denselben simulierten Störungen.</translation>
    </message>
    <message>
        <source>Choose a clip</source>
        <translation>Clip wählen</translation>
    </message>
</context>
<context>
    <name>micmend::ComparisonPanel</name>
    <message>
        <source>Ground truth, estimate and error</source>
        <translation>Referenz, Schätzung und Fehler</translation>
    </message>
    <message>
        <source>What the panes show</source>
        <translation>Darstellung der Teilansichten</translation>
    </message>
    <message>
        <source>Enlarge the panes (I)</source>
        <translation>Teilansichten vergrößern (I)</translation>
    </message>
    <message>
        <source>What the panes show. M shows the next.</source>
        <translation>Darstellung der Teilansichten. M zeigt die nächste.</translation>
    </message>
    <message>
        <source>Set as reference</source>
        <translation>Als Vergleich</translation>
    </message>
    <message>
        <source>Set this method and iteration as the reference for comparisons (H). X then toggles A/B.</source>
        <translation>Diese Methode und Iteration als Vergleich festlegen (H). X schaltet dann zwischen A und B um.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
</context>
<context>
    <name>micmend::ConfusionComparisonWidget</name>
    <message>
        <source>First condition</source>
        <translation>Erste Bedingung</translation>
    </message>
    <message>
        <source>Second condition</source>
        <translation>Zweite Bedingung</translation>
    </message>
    <message>
        <source>What the cells show</source>
        <translation>Inhalt der Zellen</translation>
    </message>
    <message>
        <source>Confusion matrices</source>
        <translation>Konfusionsmatrizen</translation>
    </message>
    <message>
        <source>Recall is the fraction of a class’s clips that are predicted correctly. Precision is the fraction of the predictions of that class that are correct.</source>
        <translation>Recall ist der Anteil der Clips einer Klasse, die richtig vorhergesagt werden. Precision ist der Anteil der Vorhersagen dieser Klasse, die richtig sind.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
</context>
<context>
    <name>micmend::ConfusionView</name>
    <message>
        <source>Macro F1 %1</source>
        <translation>Makro-F1 %1</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Erkannte Klasse</translation>
    </message>
    <message>
        <source>True class %1, predicted %2: %3</source>
        <translation>Wahre Klasse %1, vorhergesagt %2: %3</translation>
    </message>
</context>
<context>
    <name>micmend::DatasetControls</name>
    <message>
        <source>Layout of the data set</source>
        <translation>Anordnung des Datensatzes</translation>
    </message>
    <message>
        <source>Array: each node’s microphones are a clip. Distributed: the nodes’ first microphones are one clip.</source>
        <translation>Array: Die Mikrofone jedes Knotens bilden einen Clip. Verteilt: Die ersten Mikrofone der Knoten bilden zusammen einen Clip.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>The nodes to use, in the order of the channels. This data set has %1.</source>
        <translation>Die zu verwendenden Knoten in der Reihenfolge der Kanäle. In diesem Datensatz: %1.</translation>
    </message>
</context>
<context>
    <name>micmend::DatasetStore</name>
    <message>
        <source>Demo set</source>
        <translation>Demodaten</translation>
    </message>
</context>
<context>
    <name>micmend::DiagnosticsTabWidget</name>
    <message>
        <source>Class probability over the iterations</source>
        <translation>Klassenwahrscheinlichkeit über die Iterationen</translation>
    </message>
    <message>
        <source>Error per band over the iterations</source>
        <translation>Fehler je Band über die Iterationen</translation>
    </message>
    <message>
        <source>Missing and spurious sounds</source>
        <translation>Fehlende und hinzugefügte Geräusche</translation>
    </message>
    <message>
        <source>Spatial spectrum</source>
        <translation>Räumliches Spektrum</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>The class probabilities at each iteration. Triangles mark the iterations at which the prediction changes.</source>
        <translation>Die Klassenwahrscheinlichkeiten je Iteration. Dreiecke markieren die Iterationen, bei denen sich die Vorhersage ändert.</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bänder</translation>
    </message>
    <message>
        <source>Each band’s RMS error relative to iteration 0. Blue bands have improved, and red ones are over-recovered.</source>
        <translation>Der RMS-Fehler jedes Bands relativ zu Iteration 0. Blaue Bänder sind verbessert, rote überrekonstruiert.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Sounds that are in the ground truth but not in the estimate, or the reverse. Select one to show it.</source>
        <translation>Geräusche, die in der Referenz vorkommen, aber nicht in der Schätzung, oder umgekehrt. Wählen Sie eines aus, um es anzuzeigen.</translation>
    </message>
    <message>
        <source>Hold-out validation</source>
        <translation>Hold-out-Validierung</translation>
    </message>
    <message>
        <source>Each method recovers healthy audio that is held out, so no ground truth is required.</source>
        <translation>Hold-out-Validierung: Jede Methode rekonstruiert zurückgehaltenes intaktes Signal. Eine Referenz ist nicht nötig.</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Beam</translation>
    </message>
    <message>
        <source>The MUSIC spatial spectrum: power by direction. 0° points along the array toward its last channel.</source>
        <translation>Das räumliche MUSIC-Spektrum: Leistung je Richtung. 0° zeigt entlang des Arrays zu seinem letzten Kanal.</translation>
    </message>
    <message>
        <source>No missing or spurious sound at iteration %1.</source>
        <translation>Kein fehlendes oder hinzugefügtes Geräusch bei Iteration %1.</translation>
    </message>
    <message>
        <source>At iteration %1. Select a region, or drag over a pane above.</source>
        <translation>Bei Iteration %1. Einen Bereich auswählen oder oben aufziehen.</translation>
    </message>
    <message>
        <source>Causes of the error over the iterations</source>
        <translation>Fehlerursachen über die Iterationen</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>The true MSE in three parts: wrong mean levels of the bands, lost contrast between loud and quiet moments, and the rest. Drift is the error of the same loop when it starts from the ground truth.</source>
        <translation>Der wahre MSE in drei Anteilen: falsche mittlere Pegel der Bänder, verlorener Kontrast zwischen lauten und leisen Momenten und der Rest. Drift ist der Fehler derselben Schleife, wenn sie bei der Referenz beginnt.</translation>
    </message>
</context>
<context>
    <name>micmend::ExportDialog</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>PNG scale</source>
        <translation>PNG-Faktor</translation>
    </message>
    <message>
        <source>Export a plot or table</source>
        <translation>Diagramm oder Tabelle exportieren</translation>
    </message>
    <message>
        <source>Every iteration, as numbered frames</source>
        <translation>Jede Iteration als nummeriertes Einzelbild</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>A PNG will be %1 × %2 pixels, and an SVG or PDF %3 × %4 mm.</source>
        <translation>Ein PNG wird %1 × %2 Pixel groß, ein SVG oder PDF %3 × %4 mm.</translation>
    </message>
    <message>
        <source>A table, saved as CSV</source>
        <translation>Eine Tabelle, als CSV gespeichert</translation>
    </message>
    <message>
        <source>Item to export</source>
        <translation>Zu exportierendes Element</translation>
    </message>
    <message>
        <source>Specify a new directory for the frames</source>
        <translation>Neues Verzeichnis für die Einzelbilder angeben</translation>
    </message>
    <message>
        <source>Page format</source>
        <translation>Seitenformat</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>Wie am Bildschirm</translation>
    </message>
    <message>
        <source>One column (85 mm)</source>
        <translation>Einspaltig (85 mm)</translation>
    </message>
    <message>
        <source>Two columns (175 mm)</source>
        <translation>Zweispaltig (175 mm)</translation>
    </message>
    <message>
        <source>Slides (16:9)</source>
        <translation>Folien (16:9)</translation>
    </message>
</context>
<context>
    <name>micmend::Exporter</name>
    <message>
        <source>Another export is still running.</source>
        <translation>Ein anderer Export läuft noch.</translation>
    </message>
    <message>
        <source>No fault in view</source>
        <translation>Keine Störung im Ausschnitt</translation>
    </message>
    <message>
        <source>There is no fault to repair.</source>
        <translation>Es gibt keine Störung zu reparieren.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>The recovery is not ready yet.</source>
        <translation>Die Rekonstruktion ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>No recording is open.</source>
        <translation>Es ist keine Aufnahme geöffnet.</translation>
    </message>
    <message>
        <source>A command or report requires the Recording tab, or the Study tab with a study result.</source>
        <translation>Ein Befehl oder Bericht erfordert den Tab „Aufnahme“ oder den Tab „Studie“ mit einem Studienergebnis.</translation>
    </message>
    <message>
        <source>The directory %1 is not empty. Specify a new directory.</source>
        <translation>Das Verzeichnis %1 ist nicht leer. Geben Sie ein neues Verzeichnis an.</translation>
    </message>
    <message>
        <source>This export requires a finished study.</source>
        <translation>Dieser Export erfordert eine abgeschlossene Studie.</translation>
    </message>
    <message>
        <source>This export requires the Recording tab.</source>
        <translation>Dieser Export benötigt den Tab „Aufnahme“.</translation>
    </message>
</context>
<context>
    <name>micmend::FaultEditor</name>
    <message>
        <source>Fail channel %1</source>
        <translation>Kanal %1 ausfallen lassen</translation>
    </message>
    <message>
        <source>Restore channel %1</source>
        <translation>Kanal %1 wiederherstellen</translation>
    </message>
    <message>
        <source>Import faults</source>
        <translation>Störungen importieren</translation>
    </message>
    <message>
        <source>Change the geometry</source>
        <translation>Geometrie ändern</translation>
    </message>
</context>
<context>
    <name>micmend::FaultInspector</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Exports repair only accepted and marked faults (Enter).</source>
        <translation>Exporte reparieren nur angenommene und markierte Störungen (Eingabe).</translation>
    </message>
    <message>
        <source>Exports leave it as it is (Delete).</source>
        <translation>Exporte lassen sie unverändert (Entf).</translation>
    </message>
    <message>
        <source>Expected SNR</source>
        <translation>Erwartetes SNR</translation>
    </message>
    <message>
        <source>Before and after each repair. It comes from hold-out validation, which injects the same fault into healthy audio nearby.</source>
        <translation>Vor und nach jeder Reparatur. Es stammt aus der Hold-out-Validierung, die dieselbe Störung in intaktes Audio in der Nähe einfügt.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Mark as a fault</source>
        <translation>Als Störung markieren</translation>
    </message>
    <message>
        <source>Channel %1: %2</source>
        <translation>Kanal %1: %2</translation>
    </message>
    <message>
        <source>%L1 ranges, %2 in all</source>
        <translation>%L1 Bereiche, insgesamt %2</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Diagnosis: %1.</source>
        <translation>Diagnose: %1.</translation>
    </message>
    <message>
        <source>The automatic choice is “%1”.</source>
        <translation>Die automatische Wahl ist „%1“.</translation>
    </message>
    <message>
        <source>Selection in channel %1</source>
        <translation>Auswahl in Kanal %1</translation>
    </message>
    <message>
        <source>Space plays it, Z zooms to it, and the pages below measure it.</source>
        <translation>Die Leertaste spielt sie ab, Z zoomt darauf, und die Seiten unten messen sie.</translation>
    </message>
    <message>
        <source>Faults to review: %1</source>
        <translation>Offene Störungen: %1</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nichts offen</translation>
    </message>
    <message>
        <source>Checking the channels…</source>
        <translation>Kanäle werden geprüft…</translation>
    </message>
    <message>
        <source>Select a fault in the table, or step through them with the comma and full stop keys.</source>
        <translation>Wählen Sie eine Störung in der Tabelle, oder gehen Sie sie mit Komma und Punkt durch.</translation>
    </message>
    <message>
        <source>To mark one that was missed, drag over its channel and press Enter.</source>
        <translation>Um eine übersehene Störung zu markieren, ziehen Sie über ihren Kanal und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
</context>
<context>
    <name>micmend::FaultPanel</name>
    <message>
        <source>Kind of fault</source>
        <translation>Art der Störung</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Mark a real fault</source>
        <translation>Echte Störung markieren</translation>
    </message>
    <message>
        <source>Simulate: %1</source>
        <translation>Simulieren: %1</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Checking the channels…</source>
        <translation>Kanäle werden geprüft…</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Change the kind of fault</source>
        <translation>Art der Störung ändern</translation>
    </message>
    <message>
        <source>Remove a fault</source>
        <translation>Störung entfernen</translation>
    </message>
    <message>
        <source>Write a note on fault %1</source>
        <translation>Notiz zu Störung %1 schreiben</translation>
    </message>
    <message>
        <source>Click a channel’s number to fail it.</source>
        <translation>Kanalnummer anklicken: Ausfall.</translation>
    </message>
    <message>
        <source>A marked fault is real, so it has no ground truth. A simulated fault is injected into healthy audio, which is its ground truth.
This applies to the selected fault and to new ones.</source>
        <translation>Eine markierte Störung ist echt, daher gibt es zu ihr keine Referenz. Eine simulierte wird in intaktes Signal eingefügt, das als Referenz dient.
Dies gilt für die ausgewählte Störung und für neue.</translation>
    </message>
    <message>
        <source>No fault detected.</source>
        <translation>Kein Fehler erkannt.</translation>
    </message>
    <message>
        <source>Or drag over a segment.</source>
        <translation>Oder über ein Segment ziehen.</translation>
    </message>
    <message>
        <source>Accept a detected fault</source>
        <translation>Erkannten Fehler annehmen</translation>
    </message>
    <message>
        <source>Reject a detected fault</source>
        <translation>Erkannten Fehler ablehnen</translation>
    </message>
</context>
<context>
    <name>micmend::FaultReview</name>
    <message>
        <source>Accept a detected fault</source>
        <translation>Erkannten Fehler annehmen</translation>
    </message>
    <message>
        <source>Mark a fault</source>
        <translation>Störung markieren</translation>
    </message>
    <message>
        <source>Accept all detected faults</source>
        <translation>Alle erkannten Störungen annehmen</translation>
    </message>
    <message>
        <source>Reject a detected fault</source>
        <translation>Erkannten Fehler ablehnen</translation>
    </message>
    <message>
        <source>Remove a fault</source>
        <translation>Störung entfernen</translation>
    </message>
    <message>
        <source>Change the repair algorithm</source>
        <translation>Reparaturalgorithmus ändern</translation>
    </message>
    <message>
        <source>Write a note on fault %1</source>
        <translation>Notiz zu Störung %1 schreiben</translation>
    </message>
</context>
<context>
    <name>micmend::FaultSettingsPanel</name>
    <message>
        <source>Kind of marked fault</source>
        <translation>Art der markierten Störung</translation>
    </message>
    <message>
        <source>Start of the fault</source>
        <translation>Beginn der Störung</translation>
    </message>
    <message>
        <source>End of the fault</source>
        <translation>Ende der Störung</translation>
    </message>
    <message>
        <source>Source channel</source>
        <translation>Quellkanal</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>An unknown kind is diagnosed from the audio.</source>
        <translation>Eine unbekannte Art wird aus dem Audio diagnostiziert.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Change the kind of fault</source>
        <translation>Art der Störung ändern</translation>
    </message>
    <message>
        <source>Change the start of fault %1</source>
        <translation>Beginn von Störung %1 ändern</translation>
    </message>
    <message>
        <source>Change the end of fault %1</source>
        <translation>Ende von Störung %1 ändern</translation>
    </message>
    <message>
        <source>Change the source channel</source>
        <translation>Quellkanal ändern</translation>
    </message>
    <message>
        <source>Change “%1” of fault %2</source>
        <translation>„%1“ von Störung %2 ändern</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>micmend::FaultTable</name>
    <message>
        <source>Faults and advisories</source>
        <translation>Störungen und Hinweise</translation>
    </message>
    <message>
        <source>Planning the repair…</source>
        <translation>Reparatur wird geplant…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>No fault detected.</source>
        <translation>Kein Fehler erkannt.</translation>
    </message>
    <message>
        <source>Checking the channels…</source>
        <translation>Kanäle werden geprüft…</translation>
    </message>
</context>
<context>
    <name>micmend::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Save the workspace</source>
        <translation>Arbeitsbereich speichern</translation>
    </message>
    <message>
        <source>Save the workspace as…</source>
        <translation>Arbeitsbereich speichern unter…</translation>
    </message>
    <message>
        <source>Save the study…</source>
        <translation>Studie speichern…</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>Studie speichern</translation>
    </message>
    <message>
        <source>Studies (*%1)</source>
        <translation>Studien (*%1)</translation>
    </message>
    <message>
        <source>Import faults from labels…</source>
        <translation>Störungen aus Labels importieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Copy the command for this tab</source>
        <translation>Befehl für diesen Reiter kopieren</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open a data set…</source>
        <translation>Datensatz öffnen…</translation>
    </message>
    <message>
        <source>Open a data set</source>
        <translation>Datensatz öffnen</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Demo öffnen</translation>
    </message>
    <message>
        <source>Choose the data set’s labels…</source>
        <translation>Labels des Datensatzes wählen…</translation>
    </message>
    <message>
        <source>Choose the array’s geometry…</source>
        <translation>Geometrie des Arrays wählen…</translation>
    </message>
    <message>
        <source>Log-mel features (*.npy)</source>
        <translation>Log-Mel-Merkmale (*.npy)</translation>
    </message>
    <message>
        <source>Repaired audio</source>
        <translation>Repariertes Audio</translation>
    </message>
    <message>
        <source>Repaired with the method and iteration shown</source>
        <translation>Mit der angezeigten Methode und Iteration repariert</translation>
    </message>
    <message>
        <source>Faults as labels</source>
        <translation>Störungen als Labels</translation>
    </message>
    <message>
        <source>Audacity labels (*.txt)</source>
        <translation>Audacity-Textmarken (*.txt)</translation>
    </message>
    <message>
        <source>A plot or table…</source>
        <translation>Diagramm oder Tabelle…</translation>
    </message>
    <message>
        <source>Frames for slides…</source>
        <translation>Einzelbilder für Folien…</translation>
    </message>
    <message>
        <source>Report of this tab</source>
        <translation>Bericht zu diesem Reiter</translation>
    </message>
    <message>
        <source>Open one file, or one mono file a channel</source>
        <translation>Eine Datei oder je Kanal eine Monodatei öffnen</translation>
    </message>
    <message>
        <source>Choose the labels</source>
        <translation>Labels wählen</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Import faults from labels</source>
        <translation>Störungen aus Labels importieren</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Mask of the recovered cells</source>
        <translation>Maske der rekonstruierten Zellen</translation>
    </message>
    <message>
        <source>Iteration history of the visible segment</source>
        <translation>Iterationsverlauf des sichtbaren Segments</translation>
    </message>
    <message>
        <source>Choose a table of x, y and z in meters, one row per channel</source>
        <translation>Tabelle mit x, y und z in Metern wählen, eine Zeile je Kanal</translation>
    </message>
    <message>
        <source>Import raw PCM…</source>
        <translation>Roh-PCM importieren…</translation>
    </message>
    <message>
        <source>Import raw PCM</source>
        <translation>Roh-PCM importieren</translation>
    </message>
    <message>
        <source>Apply the earlier marks</source>
        <translation>Frühere Markierungen anwenden</translation>
    </message>
    <message>
        <source>Open a directory of takes…</source>
        <translation>Verzeichnis mit Takes öffnen…</translation>
    </message>
    <message>
        <source>Open a directory of takes</source>
        <translation>Verzeichnis mit Takes öffnen</translation>
    </message>
    <message>
        <source>Change the method</source>
        <translation>Methode ändern</translation>
    </message>
    <message>
        <source>The study’s clips and iterations</source>
        <translation>Clips und Iterationen der Studie</translation>
    </message>
    <message>
        <source>The paper’s Figs. 5 to 9 and Table III, into a new directory</source>
        <translation>Abb. 5 bis 9 und Tabelle III des Artikels, in ein neues Verzeichnis</translation>
    </message>
    <message>
        <source>Audio, workspaces, studies and lessons (%1);;All files (*)</source>
        <translation>Audio, Arbeitsbereiche, Studien und Lektionen (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Tables and Acoular files (*.csv *.tsv *.txt *.xml)</source>
        <translation>Tabellen und Acoular-Dateien (*.csv *.tsv *.txt *.xml)</translation>
    </message>
</context>
<context>
    <name>micmend::FineTuneBanner</name>
    <message>
        <source>Fine-tune the models on this data</source>
        <translation>Modelle auf diesen Daten nachtrainieren</translation>
    </message>
    <message>
        <source>A fifth of the sessions are held out for studies. The fine-tuned models replace the bundled ones here.</source>
        <translation>Ein Fünftel der Sitzungen wird für Studien zurückgehalten. Die nachtrainierten Modelle ersetzen hier die mitgelieferten.</translation>
    </message>
    <message>
        <source>This is real SINS, and the bundled models were trained on a simulated home.</source>
        <translation>Dies sind echte SINS-Daten; die mitgelieferten Modelle wurden mit einer simulierten Wohnung trainiert.</translation>
    </message>
    <message>
        <source>Fine-tuning requires %1 sessions of one class, to train, validate and test; this data set has at most %2.</source>
        <translation>Das Nachtrainieren erfordert %1 Sitzungen einer Klasse, zum Trainieren, Validieren und Testen; dieser Datensatz hat höchstens %2.</translation>
    </message>
</context>
<context>
    <name>micmend::FloorPlanView</name>
    <message>
        <source>desk</source>
        <translation>Pult</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>TV</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>Sofa</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>kitchen</source>
        <translation>Küche</translation>
    </message>
    <message>
        <source>Restore microphone %1</source>
        <translation>Mikrofon %1 wiederherstellen</translation>
    </message>
    <message>
        <source>Fail microphone %1</source>
        <translation>Mikrofon %1 ausfallen lassen</translation>
    </message>
    <message>
        <source>Positions are unknown</source>
        <translation>Positionen unbekannt</translation>
    </message>
</context>
<context>
    <name>micmend::HelpBrowser</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>micmend::IterationSlider</name>
    <message>
        <source>Play the iterations (P)</source>
        <translation>Iterationen abspielen (P)</translation>
    </message>
    <message>
        <source>Previous iteration (,)</source>
        <translation>Vorherige Iteration (,)</translation>
    </message>
    <message>
        <source>Next iteration (.)</source>
        <translation>Nächste Iteration (.)</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteration</translation>
    </message>
    <message>
        <source>Iteration 0 is the initial estimate. Each later iteration applies the method once.</source>
        <translation>Iteration 0 ist die Anfangsschätzung. Jede weitere Iteration wendet die Methode einmal an.</translation>
    </message>
    <message>
        <source>Iteration %1 of %2</source>
        <translation>Iteration %1 von %2</translation>
    </message>
</context>
<context>
    <name>micmend::LanesView</name>
    <message>
        <source>Waveforms and spectrograms</source>
        <translation>Wellenformen und Spektrogramme</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>sample %L1</source>
        <translation>Abtastwert %L1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>Spitze %1</translation>
    </message>
    <message>
        <source>Time (min:s)</source>
        <translation>Zeit (min:s)</translation>
    </message>
    <message>
        <source>Planning the repair…</source>
        <translation>Reparatur wird geplant…</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>%1 faults</source>
        <translation>%1 Störungen</translation>
    </message>
    <message>
        <source>synthesized</source>
        <translation>synthetisiert</translation>
    </message>
    <message>
        <source>repaired</source>
        <translation>repariert</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
</context>
<context>
    <name>micmend::LayerDiagram</name>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
</context>
<context>
    <name>micmend::LessonEditor</name>
    <message>
        <source>Lessons (*%1)</source>
        <translation>Lektionen (*%1)</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>Lektionseditor</translation>
    </message>
    <message>
        <source>What this view shows. {mse} and {prediction} quote its results.</source>
        <translation>Was diese Ansicht zeigt. {mse} und {prediction} setzen ihre Ergebnisse ein.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>One per line, or none for a typed answer</source>
        <translation>Eine pro Zeile, oder keine für eine freie Antwort</translation>
    </message>
    <message>
        <source>Add view</source>
        <translation>Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Add what the main window shows as a step (Ctrl+L there).</source>
        <translation>Fügt die Ansicht des Hauptfensters als Schritt hinzu (dort Strg+L).</translation>
    </message>
    <message>
        <source>Replace view</source>
        <translation>Ansicht ersetzen</translation>
    </message>
    <message>
        <source>Give this step what the main window shows, and keep its text.</source>
        <translation>Übernimmt die Ansicht des Hauptfensters in diesen Schritt und behält seinen Text.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Run the lesson in the main window, from this step.</source>
        <translation>Startet die Lektion ab diesem Schritt im Hauptfenster.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save the changes to the lesson?</source>
        <translation>Änderungen an der Lektion speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Lektion speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>The class needs only this file.</source>
        <translation>Der Kurs braucht nur diese Datei.</translation>
    </message>
    <message>
        <source>Hand it out with %1, at the same relative paths.</source>
        <translation>Geben Sie sie zusammen mit %1 aus, unter denselben relativen Pfaden.</translation>
    </message>
    <message>
        <source>Set up a view in the main window, and add it as a step.</source>
        <translation>Richten Sie im Hauptfenster eine Ansicht ein und fügen Sie sie als Schritt hinzu.</translation>
    </message>
</context>
<context>
    <name>micmend::LevelScaleButton</name>
    <message>
        <source>Automatic range</source>
        <translation>Automatischer Bereich</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>dB range and contrast</source>
        <translation>dB-Bereich und Kontrast</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Pegel</translation>
    </message>
    <message>
        <source>One scale serves all channels and iterations.</source>
        <translation>Eine Skala gilt für alle Kanäle und Iterationen.</translation>
    </message>
</context>
<context>
    <name>micmend::MainMenuBar</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Fail or restore</source>
        <translation>Ausfallen lassen oder wiederherstellen</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>Add a fault…</source>
        <translation>Störung hinzufügen…</translation>
    </message>
    <message>
        <source>Select the visible segment</source>
        <translation>Sichtbares Segment auswählen</translation>
    </message>
    <message>
        <source>Select the visible region</source>
        <translation>Sichtbaren Bereich auswählen</translation>
    </message>
    <message>
        <source>Add a fault over the selected segment</source>
        <translation>Ausgewähltes Segment ausfallen lassen</translation>
    </message>
    <message>
        <source>Clear the selection and the region</source>
        <translation>Auswahl und Bereich aufheben</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in on frequency</source>
        <translation>Frequenzachse vergrößern</translation>
    </message>
    <message>
        <source>Zoom out of frequency</source>
        <translation>Frequenzachse verkleinern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>Höher</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Tiefer</translation>
    </message>
    <message>
        <source>Next comparison mode</source>
        <translation>Nächster Vergleichsmodus</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Systemvorgabe</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Color map</source>
        <translation>Farbskala</translation>
    </message>
    <message>
        <source>Grayscale</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>&amp;Recovery</source>
        <translation>&amp;Rekonstruktion</translation>
    </message>
    <message>
        <source>Previous iteration</source>
        <translation>Vorherige Iteration</translation>
    </message>
    <message>
        <source>Next iteration</source>
        <translation>Nächste Iteration</translation>
    </message>
    <message>
        <source>Play the iterations</source>
        <translation>Iterationen abspielen</translation>
    </message>
    <message>
        <source>Set as reference</source>
        <translation>Als Vergleich</translation>
    </message>
    <message>
        <source>Toggle A/B</source>
        <translation>A/B umschalten</translation>
    </message>
    <message>
        <source>Clear the reference</source>
        <translation>Vergleich aufheben</translation>
    </message>
    <message>
        <source>Run the study</source>
        <translation>Studie starten</translation>
    </message>
    <message>
        <source>&amp;Listen</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Solo the next channel</source>
        <translation>Nächsten Kanal solo schalten</translation>
    </message>
    <message>
        <source>Play the clean signal</source>
        <translation>Sauberes Signal wiedergeben</translation>
    </message>
    <message>
        <source>Play the failed signal</source>
        <translation>Ausgefallenes Signal wiedergeben</translation>
    </message>
    <message>
        <source>Play the recovered signal (resynthesized)</source>
        <translation>Rekonstruiertes Signal wiedergeben (resynthetisiert)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About MicMend</source>
        <translation>Über MicMend</translation>
    </message>
    <message>
        <source>MicMend %1 recovers failed microphone channels. It is free software under the GNU GPL, version 3 or later.</source>
        <translation>MicMend %1 rekonstruiert ausgefallene Mikrofonkanäle. Es ist freie Software unter der GNU GPL, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>The German and Japanese texts are model-translated.</source>
        <translation>Die deutschen und japanischen Texte wurden von einem KI-Modell übersetzt.</translation>
    </message>
    <message>
        <source>Add a fault</source>
        <translation>Störung hinzufügen</translation>
    </message>
    <message>
        <source>Channel and seconds, as in 2@3.5-7. Put a kind in front to simulate it, as in hum:2.</source>
        <translation>Kanal und Sekunden, z.&#xa0;B. 2@3.5-7. Zum Simulieren eine Störungsart voranstellen, z.&#xa0;B. hum:2.</translation>
    </message>
    <message>
        <source>Select a segment or a region</source>
        <translation>Segment oder Bereich auswählen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Zoom time</source>
        <translation>Zeitachse zoomen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom frequency</source>
        <translation>Frequenzachse zoomen</translation>
    </message>
    <message>
        <source>Alt+Wheel</source>
        <translation>Alt+Mausrad</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Middle drag</source>
        <translation>Ziehen mit Mitteltaste</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Enlarge the panes</source>
        <translation>Teilansichten vergrößern</translation>
    </message>
    <message>
        <source>Python interpreter…</source>
        <translation>Python-Interpreter…</translation>
    </message>
</context>
<context>
    <name>micmend::MainWindow</name>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>%1 wurde neu geladen.</translation>
    </message>
    <message>
        <source>Save the answers to the lesson’s questions?</source>
        <translation>Antworten auf die Fragen der Lektion speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>micmend::MeasurementTabs</name>
    <message>
        <source>Channel to compare</source>
        <translation>Zu vergleichender Kanal</translation>
    </message>
    <message>
        <source>Reference channel</source>
        <translation>Referenzkanal</translation>
    </message>
    <message>
        <source>Window length of the spectra</source>
        <translation>Fensterlänge der Spektren</translation>
    </message>
    <message>
        <source>0 dBFS is</source>
        <translation>0 dBFS sind</translation>
    </message>
    <message>
        <source>Use a calibration</source>
        <translation>Kalibrierung verwenden</translation>
    </message>
    <message>
        <source>Sound pressure level of 0 dBFS</source>
        <translation>Schalldruckpegel bei 0 dBFS</translation>
    </message>
    <message>
        <source>Levels of each channel</source>
        <translation>Pegel jedes Kanals</translation>
    </message>
    <message>
        <source>Narrow-band spectrum</source>
        <translation>Schmalbandspektrum</translation>
    </message>
    <message>
        <source>Third-octave spectrum</source>
        <translation>Terzspektrum</translation>
    </message>
    <message>
        <source>Coherence with the reference channel</source>
        <translation>Kohärenz mit dem Referenzkanal</translation>
    </message>
    <message>
        <source>Delay of each channel</source>
        <translation>Verzögerung jedes Kanals</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Coherence and delay</source>
        <translation>Kohärenz und Verzögerung</translation>
    </message>
    <message>
        <source>Your calibration, for all channels: a calibrator&apos;s level in dB SPL minus its level in dBFS.</source>
        <translation>Ihre Kalibrierung für alle Kanäle: der Pegel eines Kalibrators in dB SPL minus sein Pegel in dBFS.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>No take is open.</source>
        <translation>Es ist kein Take geöffnet.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen …</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
</context>
<context>
    <name>micmend::MethodPanel</name>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Abbruch</translation>
    </message>
    <message>
        <source>The weights that the method uses. The Models tab has their cards.</source>
        <translation>Die Gewichte, die die Methode verwendet. Ihre Modellkarten stehen im Reiter „Modelle“.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Array: microphones centimetres apart. Distributed: nodes metres apart. It picks the bundled models.</source>
        <translation>Array: Mikrofone im Abstand von Zentimetern. Verteilt: Knoten im Abstand von Metern. Bestimmt die Wahl der mitgelieferten Modelle.</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Rekonstruktion</translation>
    </message>
    <message>
        <source>Change the method</source>
        <translation>Methode ändern</translation>
    </message>
    <message>
        <source>Change the layout</source>
        <translation>Anordnung ändern</translation>
    </message>
    <message>
        <source>Change the model</source>
        <translation>Modell ändern</translation>
    </message>
    <message>
        <source>Change the iterations</source>
        <translation>Iterationszahl ändern</translation>
    </message>
    <message>
        <source>Change the stopping rule</source>
        <translation>Abbruchregel ändern</translation>
    </message>
    <message>
        <source>The number of iterations to compute and store, regardless of the stopping rule.</source>
        <translation>Die Anzahl der berechneten und gespeicherten Iterationen, unabhängig von der Abbruchregel.</translation>
    </message>
    <message>
        <source>Stopping rule parameter</source>
        <translation>Parameter der Abbruchregel</translation>
    </message>
    <message>
        <source>The initial value of the failed cells, at iteration 0.</source>
        <translation>Der Startwert der ausgefallenen Zellen bei Iteration 0.</translation>
    </message>
    <message>
        <source>Selects an iteration from the residual MSE. No rule uses the ground truth.</source>
        <translation>Wählt eine Iteration anhand des Residual-MSE. Keine Regel verwendet die Referenz.</translation>
    </message>
    <message>
        <source>Change the initialization</source>
        <translation>Startwert ändern</translation>
    </message>
    <message>
        <source>In use: %1. See the hold-out validation.</source>
        <translation>Verwendet: %1. Siehe Hold-out-Validierung.</translation>
    </message>
    <message>
        <source>Model default</source>
        <translation>Vorgabe des Modells</translation>
    </message>
    <message>
        <source>In an array, that mean is already close to the failed microphone, so iterating gains nothing.</source>
        <translation>In einem Array liegt dieser Mittelwert schon nahe am ausgefallenen Mikrofon, daher bringt das Iterieren nichts.</translation>
    </message>
    <message>
        <source>The model’s rule is “%1”.</source>
        <translation>Die Regel des Modells ist „%1“.</translation>
    </message>
</context>
<context>
    <name>micmend::MethodValidationPanel</name>
    <message>
        <source>Error per band on held-out healthy audio</source>
        <translation>Fehler je Band auf zurückgehaltenem intaktem Signal</translation>
    </message>
    <message>
        <source>No fault to validate</source>
        <translation>Keine Störung zu validieren</translation>
    </message>
    <message>
        <source>Not validated</source>
        <translation>Nicht validiert</translation>
    </message>
    <message>
        <source>Use %1. It has the lowest error, so it is selected automatically.</source>
        <translation>%1 verwenden. Diese Methode hat den kleinsten Fehler und wird daher automatisch gewählt.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>%1 verwenden.</translation>
    </message>
    <message>
        <source>Change the method</source>
        <translation>Methode ändern</translation>
    </message>
</context>
<context>
    <name>micmend::ModelCardPage</name>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>The model’s card</source>
        <translation>Modellkarte</translation>
    </message>
    <message>
        <source>The model’s layers</source>
        <translation>Schichten des Modells</translation>
    </message>
    <message>
        <source>The model’s validation scores</source>
        <translation>Validierungsergebnisse des Modells</translation>
    </message>
    <message>
        <source>The model’s training curve</source>
        <translation>Trainingskurve des Modells</translation>
    </message>
    <message>
        <source>Each box is a layer with weights, what follows it, and its output for a 10 s clip: maps × bands × frames.</source>
        <translation>Jeder Kasten zeigt eine Schicht mit Gewichten, was auf sie folgt, und ihre Ausgabe für einen Clip von 10 s: Merkmalskarten × Bänder × Frames.</translation>
    </message>
    <message>
        <source>On validation sessions</source>
        <translation>Auf Validierungssitzungen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1 (eigenes)</translation>
    </message>
</context>
<context>
    <name>micmend::ModelComboBox</name>
    <message>
        <source>Open a model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Bundled</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modelle (%1)</translation>
    </message>
</context>
<context>
    <name>micmend::ModelsTab</name>
    <message>
        <source>Pages about models</source>
        <translation>Seiten zu den Modellen</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Classifiers side by side</source>
        <translation>Klassifikatorvergleich</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>micmend::OverviewStrip</name>
    <message>
        <source>Channel %1  ·  %2 s  ·  %3 dBFS</source>
        <translation>Kanal %1  ·  %2 s  ·  %3 dBFS</translation>
    </message>
</context>
<context>
    <name>micmend::PlaybackToolBar</name>
    <message>
        <source>Listen (Space)</source>
        <translation>Anhören (Leertaste)</translation>
    </message>
    <message>
        <source>Loop the selection, or the view (L)</source>
        <translation>Auswahl oder Ausschnitt in Schleife abspielen (L)</translation>
    </message>
    <message>
        <source>Playback channel</source>
        <translation>Wiedergabekanal</translation>
    </message>
    <message>
        <source>Playback signal</source>
        <translation>Wiedergabesignal</translation>
    </message>
    <message>
        <source>Playback gain</source>
        <translation>Wiedergabeverstärkung</translation>
    </message>
    <message>
        <source>One channel solo, or the mean of all. S solos the next.</source>
        <translation>Ein Kanal solo oder der Mittelwert aller. S schaltet den nächsten solo.</translation>
    </message>
    <message>
        <source>Clean (C) is the ground truth, and failed (D) is the audio with its fault. Recovered (R) is resynthesised from the estimate at the current iteration, so it is not recorded audio.</source>
        <translation>Sauber (C) ist die Referenz, Ausgefallen (D) das Signal mit seiner Störung. Rekonstruiert (R) wird aus der Schätzung der aktuellen Iteration resynthetisiert, ist also kein aufgenommenes Signal.</translation>
    </message>
    <message>
        <source>The same gain applies to every channel and signal, so that their levels are comparable.</source>
        <translation>Dieselbe Verstärkung für alle Kanäle und Signale, damit ihre Pegel vergleichbar sind.</translation>
    </message>
    <message>
        <source>Resynthesised</source>
        <translation>Resynthetisiert</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>Solo %1</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Aufgenommen</translation>
    </message>
    <message>
        <source>Loop the selection (L)</source>
        <translation>Auswahl in Schleife abspielen (L)</translation>
    </message>
</context>
<context>
    <name>micmend::ProbabilityBarChart</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Probability: %1</source>
        <translation>Wahrscheinlichkeit: %1</translation>
    </message>
    <message>
        <source>No reliable prediction</source>
        <translation>Keine zuverlässige Vorhersage</translation>
    </message>
</context>
<context>
    <name>micmend::RawPcmDialog</name>
    <message>
        <source>%1-bit signed integer</source>
        <translation>%1-Bit-Ganzzahl mit Vorzeichen</translation>
    </message>
    <message>
        <source>%1-bit float</source>
        <translation>%1 Bit Gleitkomma</translation>
    </message>
    <message>
        <source>%1-bit unsigned integer</source>
        <translation>%1-Bit-Ganzzahl ohne Vorzeichen</translation>
    </message>
    <message>
        <source>Sample rate</source>
        <translation>Abtastrate</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Sample format</source>
        <translation>Sampleformat</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Import raw PCM</source>
        <translation>Roh-PCM importieren</translation>
    </message>
    <message>
        <source>%1 has no header that states its format. MicMend saves its samples, unchanged, as a WAV file and opens that.</source>
        <translation>%1 hat keinen Header, der das Format angibt. MicMend speichert die Samples unverändert als WAV-Datei und öffnet diese.</translation>
    </message>
    <message>
        <source>Save as WAV…</source>
        <translation>Als WAV speichern…</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 s; the last frame is incomplete</source>
        <translation>%1 s; der letzte Frame ist unvollständig</translation>
    </message>
</context>
<context>
    <name>micmend::RecordingTab</name>
    <message>
        <source>Overview of the recording</source>
        <translation>Übersicht der Aufnahme</translation>
    </message>
    <message>
        <source>MSE over the iterations</source>
        <translation>MSE über die Iterationen</translation>
    </message>
    <message>
        <source>Channel health</source>
        <translation>Kanalzustand</translation>
    </message>
    <message>
        <source>Each channel’s level over the whole recording, with faults in red and detected faults in amber. Click to go there.</source>
        <translation>Der Pegel jedes Kanals über die ganze Aufnahme, Störungen in Rot und erkannte Störungen in Orange. Ein Klick springt an die Stelle.</translation>
    </message>
    <message>
        <source>True MSE: the estimate against the clean channel. Residual MSE: the change from the previous iteration, which requires no ground truth.</source>
        <translation>Wahrer MSE: die Schätzung gegenüber dem sauberen Kanal. Residual-MSE: die Änderung seit der vorherigen Iteration, wofür keine Referenz nötig ist.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
</context>
<context>
    <name>micmend::RepairMenu</name>
    <message>
        <source>Re&amp;pair</source>
        <translation>Re&amp;paratur</translation>
    </message>
    <message>
        <source>Previous fault</source>
        <translation>Vorherige Störung</translation>
    </message>
    <message>
        <source>Next fault</source>
        <translation>Nächste Störung</translation>
    </message>
    <message>
        <source>Accept the fault, or mark the selection</source>
        <translation>Störung annehmen oder Auswahl markieren</translation>
    </message>
    <message>
        <source>Accept all detected faults</source>
        <translation>Alle erkannten Störungen annehmen</translation>
    </message>
    <message>
        <source>Reject or remove the fault</source>
        <translation>Störung ablehnen oder entfernen</translation>
    </message>
    <message>
        <source>Select the visible segment</source>
        <translation>Sichtbares Segment auswählen</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Show and play: %1</source>
        <translation>Zeigen und abspielen: %1</translation>
    </message>
    <message>
        <source>Show only the selected channel</source>
        <translation>Nur den gewählten Kanal zeigen</translation>
    </message>
    <message>
        <source>Zoom to the selection</source>
        <translation>Auf die Auswahl zoomen</translation>
    </message>
    <message>
        <source>Previous take</source>
        <translation>Vorheriger Take</translation>
    </message>
    <message>
        <source>Next take</source>
        <translation>Nächster Take</translation>
    </message>
    <message>
        <source>Export all takes…</source>
        <translation>Alle Takes exportieren…</translation>
    </message>
    <message>
        <source>Detected faults still to review: %1.</source>
        <translation>Noch offene erkannte Störungen: %1.</translation>
    </message>
    <message>
        <source>The report lists them in either case.</source>
        <translation>Der Bericht führt sie in beiden Fällen auf.</translation>
    </message>
    <message>
        <source>Repair them</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Leave them</source>
        <translation>Belassen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose a directory for the repaired takes</source>
        <translation>Verzeichnis für die reparierten Takes wählen</translation>
    </message>
    <message>
        <source>Replace the files of the same names?</source>
        <translation>Gleichnamige Dateien ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>micmend::RepairPanel</name>
    <message>
        <source>Repair algorithm</source>
        <translation>Reparaturalgorithmus</translation>
    </message>
    <message>
        <source>How playback and exports repair this fault. The expected SNRs come from hold-out validation, which injects the same fault into healthy audio nearby.</source>
        <translation>Wie Wiedergabe und Export diese Störung reparieren. Die erwarteten SNR-Werte stammen aus der Hold-out-Validierung, die dieselbe Störung in benachbartes intaktes Audio einfügt.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Change the repair algorithm</source>
        <translation>Reparaturalgorithmus ändern</translation>
    </message>
    <message>
        <source>This applies to every fault.</source>
        <translation>Dies gilt für jede Störung.</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>Planning the repair…</source>
        <translation>Reparatur wird geplant…</translation>
    </message>
    <message>
        <source>Diagnosis: %1.</source>
        <translation>Diagnose: %1.</translation>
    </message>
    <message>
        <source>%1 (%2 dB)</source>
        <translation>%1 (%2 dB)</translation>
    </message>
    <message>
        <source>By the recovery method</source>
        <translation>Mit der Wiederherstellungsmethode</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>micmend::RepairTab</name>
    <message>
        <source>Overview of the recording</source>
        <translation>Übersicht der Aufnahme</translation>
    </message>
    <message>
        <source>Accepts every detected fault of this take, and no advisory (Ctrl+Enter).</source>
        <translation>Nimmt jede erkannte Störung dieses Takes an, aber keinen Hinweis (Strg+Eingabe).</translation>
    </message>
    <message>
        <source>Saves each take in its own form, with labels of what was modified and one report.</source>
        <translation>Speichert jeden Take in seiner eigenen Form, mit Labels der Änderungen und einem Bericht.</translation>
    </message>
    <message>
        <source>Channel health</source>
        <translation>Kanalzustand</translation>
    </message>
    <message>
        <source>Each channel’s level over the whole take, with faults to review in amber and accepted ones in green. Click to go there.</source>
        <translation>Der Pegel jedes Kanals über den ganzen Take, offene Störungen in Gelb und angenommene in Grün. Ein Klick springt dorthin.</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Export all takes…</source>
        <translation>Alle Takes exportieren…</translation>
    </message>
    <message>
        <source>Export the take…</source>
        <translation>Take exportieren…</translation>
    </message>
    <message>
        <source>Accept all (%1)</source>
        <translation>Alle annehmen (%1)</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Alle annehmen</translation>
    </message>
</context>
<context>
    <name>micmend::RoomPanel</name>
    <message>
        <source>The room and its microphones</source>
        <translation>Der Raum und seine Mikrofone</translation>
    </message>
    <message>
        <source>The recovery loop</source>
        <translation>Die Rekonstruktionsschleife</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>One step through the loop (N). B steps back.</source>
        <translation>Ein Schritt durch die Schleife (N). B geht einen zurück.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Restore the microphones, the method and the views (F5).</source>
        <translation>Mikrofone, Methode und Ansichten zurücksetzen (F5).</translation>
    </message>
    <message>
        <source>A microphone fails</source>
        <translation>Ein Mikrofon fällt aus</translation>
    </message>
    <message>
        <source>Fill it with the mean of the others</source>
        <translation>Mit dem Mittel der anderen füllen</translation>
    </message>
    <message>
        <source>Fill it with zeros</source>
        <translation>Mit Nullen füllen</translation>
    </message>
    <message>
        <source>Pass all channels through the autoencoder</source>
        <translation>Alle Kanäle durch den Autoencoder schicken</translation>
    </message>
    <message>
        <source>Replace that channel only</source>
        <translation>Nur diesen Kanal ersetzen</translation>
    </message>
    <message>
        <source>Correct it in one pass</source>
        <translation>In einem Durchlauf korrigieren</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>erneut</translation>
    </message>
    <message>
        <source>Show or hide all that requires ground truth (T).</source>
        <translation>Alles verbergen oder zeigen, was die Referenz benötigt (T).</translation>
    </message>
    <message>
        <source>Show ground truth</source>
        <translation>Referenz ein</translation>
    </message>
    <message>
        <source>Hide ground truth</source>
        <translation>Referenz aus</translation>
    </message>
    <message>
        <source>Predicted class: %1</source>
        <translation>Vorhersage: %1</translation>
    </message>
    <message>
        <source>SINS nodes (estimated positions)</source>
        <translation>SINS-Knoten (Lage geschätzt)</translation>
    </message>
    <message>
        <source>The simulated home</source>
        <translation>Die simulierte Wohnung</translation>
    </message>
    <message>
        <source>No prediction: out of distribution</source>
        <translation>Keine Vorhersage: außerhalb der Verteilung</translation>
    </message>
    <message>
        <source>Pass all channels through your model</source>
        <translation>Alle Kanäle durch Ihr Modell schicken</translation>
    </message>
</context>
<context>
    <name>micmend::SpectrogramView</name>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>kHz</source>
        <translation>kHz</translation>
    </message>
    <message>
        <source>Wall-clock time, from %1</source>
        <translation>Uhrzeit, ab %1</translation>
    </message>
</context>
<context>
    <name>micmend::StagesView</name>
    <message>
        <source>Ground truth, initial fill, best and last iteration</source>
        <translation>Referenz, Startfüllung, beste und letzte Iteration</translation>
    </message>
    <message>
        <source>No fault in view</source>
        <translation>Keine Störung im Ausschnitt</translation>
    </message>
</context>
<context>
    <name>micmend::StudyPlotsWidget</name>
    <message>
        <source>Macro F1 and MSE over the iterations</source>
        <translation>Makro-F1 und MSE über die Iterationen</translation>
    </message>
    <message>
        <source>Each clip’s error over the iterations</source>
        <translation>Fehler je Clip über die Iterationen</translation>
    </message>
    <message>
        <source>Each class’s F1 over the iterations</source>
        <translation>F1 je Klasse über die Iterationen</translation>
    </message>
    <message>
        <source>Each class’s MSE over the iterations</source>
        <translation>MSE je Klasse über die Iterationen</translation>
    </message>
    <message>
        <source>MSE over the iterations</source>
        <translation>MSE über die Iterationen</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Class F1</source>
        <translation>Klassen-F1</translation>
    </message>
    <message>
        <source>Class MSE</source>
        <translation>Klassen-MSE</translation>
    </message>
    <message>
        <source>Run MSE</source>
        <translation>Lauf-MSE</translation>
    </message>
    <message>
        <source>Ground truth hidden</source>
        <translation>Verborgen</translation>
    </message>
</context>
<context>
    <name>micmend::StudyTab</name>
    <message>
        <source>Macro F1 is the mean over the classes of F1, which is the harmonic mean of precision and recall.</source>
        <translation>Makro-F1 ist der über die Klassen gemittelte F1-Wert; dieser ist das harmonische Mittel aus Precision und Recall.</translation>
    </message>
    <message>
        <source>Stale results: they are for “%1” (%2), not for the current settings. Run updates them.</source>
        <translation>Veraltete Ergebnisse: Sie gelten für „%1“ (%2), nicht für die aktuellen Einstellungen. Ein neuer Lauf aktualisiert sie.</translation>
    </message>
</context>
<context>
    <name>micmend::StudyTablesWidget</name>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Stopping rules</source>
        <translation>Abbruchregeln</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Table III</source>
        <translation>Tabelle III</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Change the stopping rule</source>
        <translation>Abbruchregel ändern</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>Alle Clips</translation>
    </message>
    <message>
        <source>Clear the selection of the cell.</source>
        <translation>Die Auswahl der Zelle aufheben.</translation>
    </message>
</context>
<context>
    <name>micmend::StudyToolBar</name>
    <message>
        <source>Clips to score</source>
        <translation>Zu bewertende Clips</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Study the data set with the simulated faults, method and classifier on the right (Ctrl+R).</source>
        <translation>Den Datensatz mit den simulierten Störungen, der Methode und dem Klassifikator untersuchen, die rechts eingestellt sind (Strg+R).</translation>
    </message>
    <message>
        <source>Each channel</source>
        <translation>Jeder Kanal</translation>
    </message>
    <message>
        <source>One pinned run for each channel dead in turn.</source>
        <translation>Ein angehefteter Lauf je Kanal, wobei die Kanäle reihum stumm sind.</translation>
    </message>
    <message>
        <source>Table III</source>
        <translation>Tabelle III</translation>
    </message>
    <message>
        <source>The experiment of Shiroma et al. on this data set, beside its published result.</source>
        <translation>Das Experiment von Shiroma et al. mit diesem Datensatz, neben dem publizierten Ergebnis.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Keep this run on the plots, to compare others with.</source>
        <translation>Diesen Lauf zum Vergleich mit anderen in den Diagrammen behalten.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Running the same study again resumes it.</source>
        <translation>Wird dieselbe Studie erneut gestartet, wird sie fortgesetzt.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Folds and test sessions keep each session on one side of the split. The split by clip of Shiroma et al. does not, so it overestimates the scores.</source>
        <translation>Folds und Testsitzungen halten jede Sitzung auf einer Seite der Aufteilung. Die Aufteilung nach Clips von Shiroma et al. tut das nicht und überschätzt daher die Ergebnisse.</translation>
    </message>
    <message>
        <source>%p%, %1 left</source>
        <translation>%p%, noch %1</translation>
    </message>
</context>
<context>
    <name>micmend::TakesPanel</name>
    <message>
        <source>checking…</source>
        <translation>wird geprüft…</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>%1 to review</source>
        <translation>%1 offen</translation>
    </message>
    <message>
        <source>%1 unrecoverable</source>
        <translation>%1 irreparabel</translation>
    </message>
    <message>
        <source>%1 accepted</source>
        <translation>%1 angenommen</translation>
    </message>
    <message>
        <source>advisories: %1</source>
        <translation>Hinweise: %1</translation>
    </message>
    <message>
        <source>no faults</source>
        <translation>keine Störung</translation>
    </message>
    <message>
        <source>%1 ch</source>
        <translation>%1 Kan.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Takes</translation>
    </message>
    <message>
        <source>Takes: %1. Needing attention: %2.</source>
        <translation>Takes: %1. Zu prüfen: %2.</translation>
    </message>
    <message>
        <source>Still to check: %1.</source>
        <translation>Noch ausstehend: %1.</translation>
    </message>
</context>
<context>
    <name>micmend::TeachMenu</name>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Lehre</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Next step of the loop</source>
        <translation>Nächster Schritt der Schleife</translation>
    </message>
    <message>
        <source>Previous step of the loop</source>
        <translation>Vorheriger Schritt der Schleife</translation>
    </message>
    <message>
        <source>Hide ground truth</source>
        <translation>Referenz aus</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Add this view to my lesson</source>
        <translation>Diese Ansicht zu meiner Lektion hinzufügen</translation>
    </message>
    <message>
        <source>Edit a lesson…</source>
        <translation>Lektion bearbeiten…</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lektion %1: %2</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>Lektion öffnen…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons (*%1)</source>
        <translation>Lektionen (*%1)</translation>
    </message>
    <message>
        <source>Next step of the lesson</source>
        <translation>Nächster Schritt der Lektion</translation>
    </message>
    <message>
        <source>Previous step of the lesson</source>
        <translation>Vorheriger Schritt der Lektion</translation>
    </message>
    <message>
        <source>Save the answers…</source>
        <translation>Antworten speichern…</translation>
    </message>
</context>
<context>
    <name>micmend::TrainingPage</name>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Startpunkt</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Lernplan</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>It can resume from its last checkpoint.</source>
        <translation>Das Training lässt sich ab dem letzten Checkpoint fortsetzen.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Delete this name’s checkpoint and cached features.</source>
        <translation>Checkpoint und zwischengespeicherte Merkmale zu diesem Namen löschen.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Loss while training</source>
        <translation>Verlust während des Trainings</translation>
    </message>
    <message>
        <source>Quick, as for the bundled models</source>
        <translation>Schnell, wie mitgelieferte Modelle</translation>
    </message>
    <message>
        <source>The paper’s, which takes days</source>
        <translation>Wie im Artikel, dauert Tage</translation>
    </message>
    <message>
        <source>As the schedule says</source>
        <translation>Laut Lernplan</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Clips that training never sees, so that a study can score the model fairly. A tenth of the other sessions validate.</source>
        <translation>Clips, die das Training nie sieht, damit eine Studie das Modell fair bewerten kann. Ein Zehntel der übrigen Sitzungen dient der Validierung.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maskieren</translation>
    </message>
    <message>
        <source>Silence some channels of some clips.</source>
        <translation>Einige Kanäle einiger Clips stummschalten.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace some channels with copies of others.</source>
        <translation>Einige Kanäle durch Kopien anderer ersetzen.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Shuffle the order of the channels.</source>
        <translation>Die Reihenfolge der Kanäle zufällig vertauschen.</translation>
    </message>
    <message>
        <source>Augment</source>
        <translation>Augment.</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>Zufallsgewichte</translation>
    </message>
    <message>
        <source>The bundled model</source>
        <translation>Mitgeliefertes Modell</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>This name is taken</source>
        <translation>Name ist vergeben</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>The training and validation loss appear here</source>
        <translation>Hier erscheinen Trainings- und Validierungsverlust</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Testdaten</translation>
    </message>
    <message>
        <source>Learns from %1. Clips: %2. Layout: %3.</source>
        <translation>Lernt aus %1. Clips: %2. Anordnung: %3.</translation>
    </message>
    <message>
        <source>Training runs in a separate process, so the window stays responsive.</source>
        <translation>Das Training läuft in einem eigenen Prozess, sodass das Fenster bedienbar bleibt.</translation>
    </message>
    <message>
        <source>Open a data set to train on: drop its directory on the window.</source>
        <translation>Öffnen Sie einen Datensatz für das Training: Ziehen Sie sein Verzeichnis auf das Fenster.</translation>
    </message>
    <message>
        <source>Robust to gain and microphone, for classifiers</source>
        <translation>Robust gegen Pegel und Mikrofon, für Klassifikatoren</translation>
    </message>
    <message>
        <source>Delete the checkpoint and the cached features of %1? Its training cannot resume then.</source>
        <translation>Checkpoint und zwischengespeicherte Merkmale von %1 löschen? Das Training kann dann nicht fortgesetzt werden.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>micmend::TrainingProcess</name>
    <message>
        <source>Training needs %1, which cannot be started. Install the package micmend-trainer, or build MicMend with LibTorch.</source>
        <translation>Das Training braucht %1, das sich nicht starten lässt. Installieren Sie das Paket micmend-trainer oder bauen Sie MicMend mit LibTorch.</translation>
    </message>
    <message>
        <source>Reading the data set…</source>
        <translation>Datensatz wird gelesen…</translation>
    </message>
    <message>
        <source>Step %L1 of %L2, about %3 left</source>
        <translation>Schritt %L1 von %L2, noch etwa %3</translation>
    </message>
    <message>
        <source>Computing features…</source>
        <translation>Merkmale werden berechnet…</translation>
    </message>
    <message>
        <source>Validating…</source>
        <translation>Validierung läuft…</translation>
    </message>
    <message>
        <source>%1 is trained, and is now in the model lists.</source>
        <translation>%1 ist trainiert und steht nun in den Modelllisten.</translation>
    </message>
    <message>
        <source>Stopped. It can resume from its last checkpoint.</source>
        <translation>Gestoppt. Das Training lässt sich ab dem letzten Checkpoint fortsetzen.</translation>
    </message>
    <message>
        <source>The trainer crashed. It can resume from its last checkpoint.</source>
        <translation>Das Trainingsprogramm ist abgestürzt. Das Training lässt sich ab dem letzten Checkpoint fortsetzen.</translation>
    </message>
    <message>
        <source>Stopped before the first checkpoint.</source>
        <translation>Vor dem ersten Checkpoint gestoppt.</translation>
    </message>
    <message>
        <source>The trainer crashed before the first checkpoint.</source>
        <translation>Das Trainingsprogramm ist vor dem ersten Checkpoint abgestürzt.</translation>
    </message>
</context>
<context>
    <name>micmend::TutorialController</name>
    <message>
        <source>Apply a lesson step</source>
        <translation>Lektionsschritt anwenden</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>This step could not be computed, or its settings were changed. Press Back or Next to continue.</source>
        <translation>Dieser Schritt konnte nicht berechnet werden, oder seine Einstellungen wurden geändert. Fahren Sie mit Zurück oder Weiter fort.</translation>
    </message>
</context>
<context>
    <name>micmend::TutorialPanel</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The previous step (Page Up)</source>
        <translation>Vorheriger Schritt (Bild auf)</translation>
    </message>
    <message>
        <source>The next step (Page Down)</source>
        <translation>Nächster Schritt (Bild ab)</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Lektion verlassen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Berechnung…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation>Antworten speichern</translation>
    </message>
    <message>
        <source>Save the answers…</source>
        <translation>Antworten speichern…</translation>
    </message>
    <message>
        <source>Save all answers so far as a CSV file.</source>
        <translation>Speichert alle bisherigen Antworten als CSV-Datei.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
</context>
<context>
    <name>micmend::WorkspaceDialogs</name>
    <message>
        <source>Save the workspace</source>
        <translation>Arbeitsbereich speichern</translation>
    </message>
    <message>
        <source>Workspaces (*%1)</source>
        <translation>Arbeitsbereiche (*%1)</translation>
    </message>
    <message>
        <source>Save the changes to the workspace?</source>
        <translation>Änderungen am Arbeitsbereich speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>An export is still running, and its file will not be saved.</source>
        <translation>Ein Export läuft noch; seine Datei wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>A model is still training. It can resume from its last checkpoint.</source>
        <translation>Ein Modell wird noch trainiert. Das Training lässt sich ab dem letzten Checkpoint fortsetzen.</translation>
    </message>
    <message>
        <source>Stop it and quit?</source>
        <translation>Stoppen und MicMend beenden?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>MicMend did not close properly. Restore the unsaved work?</source>
        <translation>MicMend wurde nicht ordnungsgemäß beendet. Ungespeicherte Arbeit wiederherstellen?</translation>
    </message>
    <message>
        <source>It was autosaved at %1.</source>
        <translation>Automatisch gespeichert: %1.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Open without it</source>
        <translation>Trotzdem öffnen</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>It contains your marked faults, notes, settings and studies.</source>
        <translation>Er enthält Ihre markierten Fehler, Notizen, Einstellungen und Studien.</translation>
    </message>
    <message>
        <source>Select its new location. Marked faults and notes are kept in either case.</source>
        <translation>Wählen Sie den neuen Speicherort. Markierte Fehler und Notizen bleiben in jedem Fall erhalten.</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 since it was opened here.</source>
        <translation>Ein anderes Fenster oder Programm hat %1 geändert, seit die Datei hier geöffnet wurde.</translation>
    </message>
    <message>
        <source>Replacing the file discards those changes.</source>
        <translation>Wenn Sie die Datei ersetzen, gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>micmend::WorkspaceManager</name>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
</TS>

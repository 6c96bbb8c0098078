<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>%1, fold %2</source>
        <translation>%1、分割 %2</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>スコア算出中</translation>
    </message>
    <message>
        <source>Missing files: %1. “micmend-cli info” lists them.</source>
        <translation>欠落ファイル: %1 件。「micmend-cli info」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>F1 (%): iteration 0 → stopped</source>
        <translation>F1 (%): 反復 0 → 停止時</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>原音</translation>
    </message>
    <message>
        <source>Macro</source>
        <translation>マクロ</translation>
    </message>
    <message>
        <source>True MSE (dB²)</source>
        <translation>真の MSE (dB²)</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>チャネル %1</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>欠落</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Data: %1.</source>
        <translation>データ: %1。</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>欠落: %1</translation>
    </message>
    <message>
        <source>Add --json to list all that are missing.</source>
        <translation>欠落をすべて表示するには --json を付けてください。</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>模擬データ生成中</translation>
    </message>
    <message>
        <source>Wrote %1 simulated scenes as %2 files.</source>
        <translation>模擬シーン %1 件を %2 個のファイルに書き出しました。</translation>
    </message>
    <message>
        <source>Studying</source>
        <translation>評価中</translation>
    </message>
    <message>
        <source>%1 at iteration %2</source>
        <translation>%1 (反復 %2)</translation>
    </message>
    <message>
        <source>Macro F1 (%)</source>
        <translation>マクロF1 (%)</translation>
    </message>
    <message>
        <source>Measured here</source>
        <translation>今回の測定値</translation>
    </message>
    <message>
        <source>Published, on real SINS</source>
        <translation>論文値 (SINS 実データ)</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Sample rate (Hz)</source>
        <translation>標本化周波数 (Hz)</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>長さ (s)</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>特徴量を計算中</translation>
    </message>
    <message>
        <source>Saved %1 channels × %2 bands × %3 frames.</source>
        <translation>%1 チャネル × %2 帯域 × %3 フレームを保存しました。</translation>
    </message>
    <message>
        <source>%1 needs every channel. Recover the recording first, or use dcase-baseline.</source>
        <translation>%1 にはすべてのチャネルが必要です。先に録音を復元するか、dcase-baseline を使用してください。</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>分類中</translation>
    </message>
    <message>
        <source>Model: %1.</source>
        <translation>モデル: %1。</translation>
    </message>
    <message>
        <source>The recording is mono. Recovery needs at least two channels.</source>
        <translation>録音がモノラルです。復元には 2 チャネル以上が必要です。</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>検査中</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>復元中</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>No faults found.</source>
        <translation>故障は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Channel %1, %2–%3 s, %4: %5</source>
        <translation>チャネル %1、%2–%3 s、%4: %5</translation>
    </message>
    <message>
        <source>MSE (dB²)</source>
        <translation>MSE (dB²)</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>反復</translation>
    </message>
    <message>
        <source>Residual MSE (dB²)</source>
        <translation>残差 MSE (dB²)</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>Method: %1. Stopping rule: %2.</source>
        <translation>手法: %1。停止規則: %2。</translation>
    </message>
    <message>
        <source>%1 holds no audio files.</source>
        <translation>%1 に音声ファイルがありません。</translation>
    </message>
    <message>
        <source>%1: faults recovered: %2.</source>
        <translation>%1: 復元した故障: %2。</translation>
    </message>
    <message>
        <source>%1 of %2 files could not be recovered.</source>
        <translation>%2 個中 %1 個のファイルを復元できませんでした。</translation>
    </message>
    <message>
        <source>Locating</source>
        <translation>音源定位中</translation>
    </message>
    <message>
        <source>Separating</source>
        <translation>音源分離中</translation>
    </message>
    <message>
        <source>Source %1: %2°</source>
        <translation>音源 %1: %2°</translation>
    </message>
    <message>
        <source>The array is taken to be a SINS node: a line at 5 cm spacing, with 0° toward the last channel.</source>
        <translation>アレイは SINS ノード (5 cm 間隔の直線配置、最終チャネルの方向が 0°) とみなします。</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Unrecovered</source>
        <translation>未復元</translation>
    </message>
    <message>
        <source>Failed channel skipped</source>
        <translation>故障チャネルを除外</translation>
    </message>
    <message>
        <source>Iteration %1</source>
        <translation>反復 %1</translation>
    </message>
    <message>
        <source>Stopped by %1</source>
        <translation>%1 で停止</translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation>F1 (%)</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止時</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 信頼区間</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Validation F1</source>
        <translation>検証 F1</translation>
    </message>
    <message>
        <source>Test F1</source>
        <translation>テストF1</translation>
    </message>
    <message>
        <source>Mean iterations</source>
        <translation>平均反復回数</translation>
    </message>
    <message>
        <source>%1 was chosen on %2 validation sessions, and scored on %3 test sessions.</source>
        <translation>%1 を %2 件の検証セッションで選択し、%3 件のテストセッションでスコアを算出しました。</translation>
    </message>
    <message>
        <source>Method: %1.</source>
        <translation>手法: %1。</translation>
    </message>
    <message>
        <source>Name a recording, or a data set and one of its clips with --clip.</source>
        <translation>録音を指定するか、データセットを指定して --clip でクリップを 1 つ選んでください。</translation>
    </message>
    <message>
        <source>A clip of a data set needs --layout.</source>
        <translation>データセットのクリップには --layout が必要です。</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it as in 2017-01-30T09:00:00.</source>
        <translation>「%1」は時刻ではありません。2017-01-30T09:00:00 のように指定してください。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>%1: %2%, about %3 left</source>
        <translation>%1: %2%、残り約 %3</translation>
    </message>
    <message>
        <source>There is no translation for “%1”, so the text is in English.</source>
        <translation>「%1」の翻訳がないため、英語で表示します。</translation>
    </message>
    <message>
        <source>table2 trains from scratch on every fold, so it takes no --fold, --split or --from.</source>
        <translation>table2 は交差検証の各分割で一から学習するため、--fold、--split、--from は指定できません。</translation>
    </message>
    <message>
        <source>Using %1, which is trained already.</source>
        <translation>学習済みの %1 を使用します。</translation>
    </message>
    <message>
        <source>F1 (%): measured here (published)</source>
        <translation>F1 (%): 今回の測定値 (論文値)</translation>
    </message>
    <message>
        <source>Trained with the %1 preset. In brackets: as published by Nakadai and Onishi, on real SINS.</source>
        <translation>%1 プリセットで学習しました。括弧内は Nakadai と Onishi による SINS 実データでの論文値です。</translation>
    </message>
    <message>
        <source>Step %1 of %2: loss %3, validation loss %4, about %5 left</source>
        <translation>更新 %1/%2: 損失 %3、検証損失 %4、残り約 %5</translation>
    </message>
    <message>
        <source>Training on %1 clips (%2), and validating on %3 from other sessions.</source>
        <translation>%1 クリップで学習し (%2)、別のセッションの %3 クリップで検証します。</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>検証中</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>“%1” is not understood. Write it as in %2.</source>
        <translation>「%1」を解釈できません。%2 のように指定してください。</translation>
    </message>
    <message>
        <source>Apply the command line</source>
        <translation>コマンドラインの適用</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>「%1」は次のいずれでもありません: %2。</translation>
    </message>
    <message>
        <source>To reproduce it</source>
        <translation>再現方法</translation>
    </message>
    <message>
        <source>Made with MicMend %1.</source>
        <translation>MicMend %1 で作成しました。</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>RMS error (dB)</source>
        <translation>RMS 誤差 (dB)</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>模擬</translation>
    </message>
    <message>
        <source>Cells outlined in green are recovered, not measured</source>
        <translation>緑の枠内のセルは復元値であり、実測値ではありません</translation>
    </message>
    <message>
        <source>Recording: %1</source>
        <translation>録音: %1</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>From %1 s to %2 s</source>
        <translation>%1 s から %2 s まで</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>反復回数</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <translation>評価: %1</translation>
    </message>
    <message>
        <source>The nodes do not seem to record the same time.</source>
        <translation>各ノードの録音時刻が一致していないようです。</translation>
    </message>
    <message>
        <source>from zero</source>
        <translation>ゼロ初期化</translation>
    </message>
    <message>
        <source>%L1 clips from %2.</source>
        <translation>%2 の %L1 クリップ。</translation>
    </message>
    <message>
        <source>So far %L1 of %L2 clips from %3.</source>
        <translation>%3 の %L2 クリップ中、%L1 クリップまで完了。</translation>
    </message>
    <message>
        <source>The data set has no clips.</source>
        <translation>データセットにクリップがありません。</translation>
    </message>
    <message>
        <source>Loss (nats)</source>
        <translation>損失 (nats)</translation>
    </message>
    <message>
        <source>Loss (dB²)</source>
        <translation>損失 (dB²)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>更新回数</translation>
    </message>
    <message>
        <source>training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Precision (%)</source>
        <translation>適合率 (%)</translation>
    </message>
    <message>
        <source>Recall (%)</source>
        <translation>再現率 (%)</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>復元後</translation>
    </message>
    <message>
        <source>Not yet filled</source>
        <translation>未補完</translation>
    </message>
    <message>
        <source>Recovered, iteration %1</source>
        <translation>復元後 (反復 %1)</translation>
    </message>
    <message>
        <source>Evidence for %1</source>
        <translation>%1 の根拠</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>対数オッズ</translation>
    </message>
    <message>
        <source>log-odds</source>
        <translation>対数オッズ</translation>
    </message>
    <message>
        <source>Change (dB)</source>
        <translation>変化 (dB)</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>録音のまま</translation>
    </message>
    <message>
        <source>%1: separated at %2°</source>
        <translation>%1: %2° 方向を分離</translation>
    </message>
    <message>
        <source>HARK level (dB)</source>
        <translation>HARKレベル (dB)</translation>
    </message>
    <message>
        <source>Target: separated by GHDSS-AS</source>
        <translation>目標: GHDSS-AS の分離音</translation>
    </message>
    <message>
        <source>The regression branch’s output</source>
        <translation>回帰ブランチの出力</translation>
    </message>
    <message>
        <source>Output − target</source>
        <translation>出力 − 目標</translation>
    </message>
    <message>
        <source>Error (dB)</source>
        <translation>誤差 (dB)</translation>
    </message>
    <message>
        <source>No fault in view</source>
        <translation>表示内に故障なし</translation>
    </message>
    <message>
        <source>Level (dB)</source>
        <translation>レベル(dB)</translation>
    </message>
    <message>
        <source>Change since the last step</source>
        <translation>直前の反復からの変化</translation>
    </message>
    <message>
        <source>Each cell’s best iteration</source>
        <translation>セルごとの最良反復</translation>
    </message>
    <message>
        <source>Mean fill</source>
        <translation>平均補完</translation>
    </message>
    <message>
        <source>Zero start</source>
        <translation>ゼロ初期化</translation>
    </message>
    <message>
        <source>%1, iteration %2</source>
        <translation>%1、反復 %2</translation>
    </message>
    <message>
        <source>best: %1</source>
        <translation>最良: %1</translation>
    </message>
    <message>
        <source>Drift from iteration 0 (dB²)</source>
        <translation>反復 0 からの変化 (dB²)</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>stop: %1</source>
        <translation>停止: %1</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Class probability</source>
        <translation>クラス確率</translation>
    </message>
    <message>
        <source>kHz</source>
        <translation>kHz</translation>
    </message>
    <message>
        <source>MUSIC power (dB)</source>
        <translation>MUSICパワー (dB)</translation>
    </message>
    <message>
        <source>Direction (°)</source>
        <translation>方向 (°)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>時間 (s)</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>周波数 (kHz)</translation>
    </message>
    <message>
        <source>The same at iteration 0 (dB)</source>
        <translation>反復 0 での同じ値 (dB)</translation>
    </message>
    <message>
        <source>Both models were trained on %1.</source>
        <translation>どちらのモデルも %1 で学習されています。</translation>
    </message>
    <message>
        <source>In percent. Left: %1. Right: %2. Intervals are of F1, resampled by session.</source>
        <translation>単位は % です。左: %1。右: %2。信頼区間は F1 のもので、セッション単位の再標本化によります。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>再現率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>95% interval of F1 (%)</source>
        <translation>F1 の 95% 信頼区間 (%)</translation>
    </message>
    <message>
        <source>%1: the clips in this cell.</source>
        <translation>%1: このセルのクリップ。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>First</source>
        <translation>最初</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>Double-click one to open it at that iteration.</source>
        <translation>ダブルクリックすると、その反復でクリップを開きます。</translation>
    </message>
    <message>
        <source>Class when clean</source>
        <translation>原音でのクラス</translation>
    </message>
    <message>
        <source>Class at iteration 0</source>
        <translation>反復 0 でのクラス</translation>
    </message>
    <message>
        <source>Class at the last iteration</source>
        <translation>最終反復でのクラス</translation>
    </message>
    <message>
        <source>Choosing a rule needs a finished run of a method that iterates, and two sessions of a class.</source>
        <translation>規則の選択には、反復する手法での完了済みの実行と、同じクラスの 2 セッションが必要です。</translation>
    </message>
    <message>
        <source>Tuned on %1 validation sessions, best first, and scored on the other %2.</source>
        <translation>%1 件の検証セッションで調整し (良い順に表示)、残りの %2 件でスコアを算出しました。</translation>
    </message>
    <message>
        <source>Test MSE</source>
        <translation>テストMSE</translation>
    </message>
    <message>
        <source>F1 below best</source>
        <translation>最良とのF1差</translation>
    </message>
    <message>
        <source>Double-click a rule to use it.</source>
        <translation>規則をダブルクリックすると適用します。</translation>
    </message>
    <message>
        <source>Validation macro F1 (%)</source>
        <translation>検証マクロF1 (%)</translation>
    </message>
    <message>
        <source>Test macro F1 (%)</source>
        <translation>テストマクロF1 (%)</translation>
    </message>
    <message>
        <source>Macro F1 below the best iteration’s (points)</source>
        <translation>最良反復からのマクロF1 の低下 (ポイント)</translation>
    </message>
    <message>
        <source>%1 (chosen)</source>
        <translation>%1 (採用)</translation>
    </message>
    <message>
        <source>Macro F1 in percent.</source>
        <translation>マクロF1 の単位は % です。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Pinned runs stay on the plots. Double-click a run to show it.</source>
        <translation>固定した実行はプロットに残ります。実行をダブルクリックすると表示します。</translation>
    </message>
    <message>
        <source>F1 at iteration 0 → at the stop, for each failed channel. The darker, the more a class depends on it. “Each channel” fills the grid.</source>
        <translation>故障チャネルごとの、反復 0 → 停止時の F1 です。色が濃いほど、クラスがそのチャネルに強く依存しています。「各チャネル」を押すと表が埋まります。</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>論文値</translation>
    </message>
    <message>
        <source>Press Run to study the data set</source>
        <translation>「実行」で評価を開始します</translation>
    </message>
    <message>
        <source>The clips have no labels</source>
        <translation>ラベルがありません</translation>
    </message>
    <message>
        <source>clean %1</source>
        <translation>原音 %1</translation>
    </message>
    <message>
        <source>unrecovered %1</source>
        <translation>未復元 %1</translation>
    </message>
    <message>
        <source>skipped %1</source>
        <translation>除外 %1</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>無信号</translation>
    </message>
    <message>
        <source>dropouts</source>
        <translation>音切れ</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>雑音</translation>
    </message>
    <message>
        <source>hum</source>
        <translation>ハム</translation>
    </message>
    <message>
        <source>clipping</source>
        <translation>音割れ</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>固着</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>アレイ</translation>
    </message>
    <message>
        <source>Distributed</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>Mean of the others</source>
        <translation>他チャネルの平均</translation>
    </message>
    <message>
        <source>Ridge regression</source>
        <translation>リッジ回帰</translation>
    </message>
    <message>
        <source>Autoencoder</source>
        <translation>自己符号化器</translation>
    </message>
    <message>
        <source>Masked network</source>
        <translation>マスク学習型</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>Fixed count</source>
        <translation>回数固定</translation>
    </message>
    <message>
        <source>Residual below</source>
        <translation>残差しきい値</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>分割 %1</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>すべてのクリップ</translation>
    </message>
    <message>
        <source>Test sessions</source>
        <translation>テストセッション</translation>
    </message>
    <message>
        <source>Test clips (leaky, as in the paper)</source>
        <translation>テストクリップ (論文式、リーク有)</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Signed error</source>
        <translation>符号付き誤差</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>直前の変化</translation>
    </message>
    <message>
        <source>Best iteration</source>
        <translation>最良反復</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮蔽感度</translation>
    </message>
    <message>
        <source>Separated</source>
        <translation>分離音</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>回帰</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Recall (% of row)</source>
        <translation>再現率 (行の %)</translation>
    </message>
    <message>
        <source>Precision (% of column)</source>
        <translation>適合率 (列の %)</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>The strongest source, as GHDSS-AS separates it from clean, failed and recovered audio.</source>
        <translation>原音、故障した音、復元した音のそれぞれから GHDSS-AS で分離した、最も強い音源です。</translation>
    </message>
    <message>
        <source>What PS-CNN’s regression branch gives, beside the separated sound that it is trained to give.</source>
        <translation>PS-CNN の回帰ブランチの出力を、その学習目標である分離音と並べて表示します。</translation>
    </message>
    <message>
        <source>Each failed cell takes the mean of the healthy channels, in dB.</source>
        <translation>故障した各セルを、正常なチャネルの平均 (dB 値) で補完します。</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 チャネル</translation>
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
        <translation>チャネル %1: %2 (模擬)</translation>
    </message>
    <message>
        <source>Channel %1: marked</source>
        <translation>チャネル %1: 実故障</translation>
    </message>
    <message>
        <source>%1, from %2 s</source>
        <translation>%1、%2 s 以降</translation>
    </message>
    <message>
        <source>%1, %2–%3 s</source>
        <translation>%1、%2–%3 s</translation>
    </message>
    <message>
        <source>Residual below %1</source>
        <translation>残差 %1 未満</translation>
    </message>
    <message>
        <source>%1 is not audio that can be read: %2</source>
        <translation>%1 は読み込める音声ではありません: %2</translation>
    </message>
    <message>
        <source>%1 is empty: it holds no samples.</source>
        <translation>%1 は空です。サンプルがありません。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened.</source>
        <translation>%1 は開いた後に変更されています。</translation>
    </message>
    <message>
        <source>The recording has %1 channels; the limit is %2.</source>
        <translation>録音は %1 チャネルですが、上限は %2 チャネルです。</translation>
    </message>
    <message>
        <source>Files given together are the channels of one recording, but %1 is not mono.</source>
        <translation>まとめて指定したファイルは 1 つの録音の各チャネルとして扱いますが、%1 はモノラルではありません。</translation>
    </message>
    <message>
        <source>Cannot resample from %1 Hz: %2.</source>
        <translation>%1 Hz からリサンプリングできません: %2。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 を読み込めません: %2。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 は存在しません。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 は空です。</translation>
    </message>
    <message>
        <source>%1 must be a %2 file.</source>
        <translation>%1 は %2 ファイルである必要があります。</translation>
    </message>
    <message>
        <source>%1 already exists. Add --force to replace it.</source>
        <translation>%1 はすでに存在します。置き換えるには --force を付けてください。</translation>
    </message>
    <message>
        <source>a simulated home with recorded and synthesised sounds</source>
        <translation>模擬住宅 (収録音と合成音)</translation>
    </message>
    <message>
        <source>a simulated home with recorded sounds</source>
        <translation>模擬住宅 (収録音)</translation>
    </message>
    <message>
        <source>a simulated home with synthesised sounds</source>
        <translation>模擬住宅 (合成音)</translation>
    </message>
    <message>
        <source>simulated arrays in varied rooms</source>
        <translation>模擬アレイ (多様な部屋)</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>、次いで </translation>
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
        <translation>ja</translation>
    </message>
    <message>
        <source>“%1” is not a list of nodes. Write numbers, as in 2,4,6,8.</source>
        <translation>「%1」はノードのリストではありません。2,4,6,8 のように番号で指定してください。</translation>
    </message>
    <message>
        <source>%1 lists no audio files.</source>
        <translation>%1 に音声ファイルが記載されていません。</translation>
    </message>
    <message>
        <source>There is no meta.txt, so the clips have no labels. It comes in a zip file of its own.</source>
        <translation>meta.txt がないため、クリップにラベルがありません。meta.txt は別の zip ファイルで配布されています。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2 行目: %3</translation>
    </message>
    <message>
        <source>“%1” is not the name of an audio file.</source>
        <translation>「%1」は音声ファイルの名前ではありません。</translation>
    </message>
    <message>
        <source>Files that cannot be read: %1 (%2).</source>
        <translation>読み込めないファイル: %1 (%2)。</translation>
    </message>
    <message>
        <source>Nothing was recorded at %1.</source>
        <translation>%1 の録音はありません。</translation>
    </message>
    <message>
        <source>“%1” is not a time like 2017-01-30 08:29:11.848.</source>
        <translation>「%1」は 2017-01-30 08:29:11.848 のような時刻ではありません。</translation>
    </message>
    <message>
        <source>%1 has no rows of class, start time and stop time.</source>
        <translation>%1 にクラス、開始時刻、終了時刻からなる行がありません。</translation>
    </message>
    <message>
        <source>The labels in %1 overlap at %2. Use one room&apos;s file, such as annotation/living_labels.csv.</source>
        <translation>%1 のラベルが %2 で重なっています。annotation/living_labels.csv など、1 部屋分のファイルを使用してください。</translation>
    </message>
    <message>
        <source>The data set has no test clips in the split “%1”.</source>
        <translation>データセットの分割「%1」にテストクリップがありません。</translation>
    </message>
    <message>
        <source>%1% of the samples sit at a limit of %2.</source>
        <translation>サンプルの %1% が限界値 %2 に張り付いています。</translation>
    </message>
    <message>
        <source>Every sample is %1, while other channels vary.</source>
        <translation>他のチャネルは変動していますが、すべてのサンプルが %1 です。</translation>
    </message>
    <message>
        <source>Steady noise, with a spectrum %1 dB RMS from the other channels’.</source>
        <translation>定常雑音で、スペクトルが他のチャネルと %1 dB RMS 異なります。</translation>
    </message>
    <message>
        <source>The level is %1 dB below the other channels’, in quiet moments too.</source>
        <translation>静かな区間も含め、レベルが他のチャネルより %1 dB 低くなっています。</translation>
    </message>
    <message>
        <source>“%1” names no channel. Write it as in “channel 2”.</source>
        <translation>「%1」にチャネルの指定がありません。「channel 2」のように記述してください。</translation>
    </message>
    <message>
        <source>“%1” names several channels. Give each a label of its own.</source>
        <translation>「%1」に複数のチャネルが指定されています。チャネルごとにラベルを分けてください。</translation>
    </message>
    <message>
        <source>Channel %1 is out of range: the recording has channels 1 to %2.</source>
        <translation>チャネル %1 は範囲外です。この録音のチャネルは 1 から %2 までです。</translation>
    </message>
    <message>
        <source>The fault %1 covers no sample of the recording, which is %2 s long.</source>
        <translation>故障 %1 は、録音 (長さ %2 s) のサンプルを 1 つも含みません。</translation>
    </message>
    <message>
        <source>“%1” is not a span. Write CHANNEL or CHANNEL@START-END, as in 2@3.5-7.</source>
        <translation>「%1」は区間ではありません。2@3.5-7 のように、CHANNEL または CHANNEL@START-END の形式で指定してください。</translation>
    </message>
    <message>
        <source>The span %1 must end after it starts.</source>
        <translation>区間 %1 の終了は開始より後にしてください。</translation>
    </message>
    <message>
        <source>“%1” is not a fault. Write KIND:CHANNEL[@START-END], as in dead:2.</source>
        <translation>「%1」は故障の指定ではありません。dead:2 のように KIND:CHANNEL[@START-END] の形式で指定してください。</translation>
    </message>
    <message>
        <source>Every channel has a fault at %1 s. Recovery needs a healthy channel.</source>
        <translation>%1 s の時点ですべてのチャネルが故障しています。復元には正常なチャネルが必要です。</translation>
    </message>
    <message>
        <source>The recording is too short: it lasts %1 ms, and one frame needs %2 ms.</source>
        <translation>録音が短すぎます。長さは %1 ms ですが、1 フレームに %2 ms 必要です。</translation>
    </message>
    <message>
        <source>%1 has no regression branch. A ps-cnn that you train keeps it.</source>
        <translation>%1 には回帰ブランチがありません。自分で学習した ps-cnn には回帰ブランチが残ります。</translation>
    </message>
    <message>
        <source>“%1” is neither a model file nor one of: %2.</source>
        <translation>「%1」はモデルファイルでも、次のいずれでもありません: %2。</translation>
    </message>
    <message>
        <source>%1 was trained for the %2 layout, but this audio is in the %3 layout.</source>
        <translation>%1 は %2 配置用に学習されていますが、この音声は %3 配置です。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>構造</translation>
    </message>
    <message>
        <source>%1, %L2 parameters, %3 layout</source>
        <translation>%1、%L2 パラメータ、%3 配置</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特徴量</translation>
    </message>
    <message>
        <source>%1 mel bands; window %2, %3 samples long, with a hop of %4</source>
        <translation>メル %1 帯域、%2 窓、窓長 %3 サンプル、シフト長 %4 サンプル</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>学習データ</translation>
    </message>
    <message>
        <source>%L1 clips from %2</source>
        <translation>%2 の %L1 クリップ</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Stopping rule</source>
        <translation>停止規則</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>%1 clips from other sessions, loss %2</source>
        <translation>別セッションの %1 クリップ、損失 %2</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>マクロF1</translation>
    </message>
    <message>
        <source>macro F1 %1, true MSE %2 dB²</source>
        <translation>マクロF1 %1、真の MSE %2 dB²</translation>
    </message>
    <message>
        <source>%1 is not a usable model. %2</source>
        <translation>%1 はモデルとして使用できません。%2</translation>
    </message>
    <message>
        <source>%1, trained on %2</source>
        <translation>%1、%2 で学習</translation>
    </message>
    <message>
        <source>The fault lies after the last whole frame.</source>
        <translation>故障が最後の完全なフレームより後にあります。</translation>
    </message>
    <message>
        <source>%1 takes %2 of the %3 channels: the failed one, or else the first, and those most like it.</source>
        <translation>%1 は %3 チャネルのうち %2 チャネルを使用します。故障チャネル (なければ最初のチャネル) と、それに最も似たチャネルです。</translation>
    </message>
    <message>
        <source>%1 takes %2 channels and the recording has %3, so healthy ones are repeated.</source>
        <translation>%1 の入力は %2 チャネルですが、録音は %3 チャネルのため、正常なチャネルを重複して使用します。</translation>
    </message>
    <message>
        <source>“%1” is not a stopping rule. Write min-residual, fixed:7 or threshold:0.05.</source>
        <translation>「%1」は停止規則ではありません。min-residual、fixed:7、threshold:0.05 のように指定してください。</translation>
    </message>
    <message>
        <source>%1 needs a row of x, y and z in metres for each microphone.</source>
        <translation>%1 には、マイクごとに x、y、z (メートル単位) の行が必要です。</translation>
    </message>
    <message>
        <source>Separation needs the microphones&apos; positions: %1 channels are not a SINS node&apos;s four. Give a geometry file.</source>
        <translation>音源分離にはマイクの位置が必要です。%1 チャネルは SINS ノードの 4 チャネルと異なります。マイク座標ファイルを指定してください。</translation>
    </message>
    <message>
        <source>%1 has %2 microphones, but the recording has %3 channels.</source>
        <translation>%1 のマイクは %2 本ですが、録音は %3 チャネルです。</translation>
    </message>
    <message>
        <source>Without missing data</source>
        <translation>欠損なし</translation>
    </message>
    <message>
        <source>With missing data (iteration 0)</source>
        <translation>欠損あり (反復 0)</translation>
    </message>
    <message>
        <source>Minimum residual MSE</source>
        <translation>残差 MSE 最小</translation>
    </message>
    <message>
        <source>Best score, picked with the labels</source>
        <translation>最良スコア (ラベルを用いて選択)</translation>
    </message>
    <message>
        <source>Choosing a rule needs at least two sessions of a class.</source>
        <translation>規則の選択には、同じクラスのセッションが 2 件以上必要です。</translation>
    </message>
    <message>
        <source>%1 was trained on %2 of the %3 sessions being scored, so its scores are too high.</source>
        <translation>%1 は評価対象の %3 セッションのうち %2 セッションで学習されているため、スコアが過大になります。</translation>
    </message>
    <message>
        <source>%1 was trained on other classes, and can never predict: %2.</source>
        <translation>%1 は別のクラスで学習されているため、次のクラスは予測できません: %2。</translation>
    </message>
    <message>
        <source>The clips have no labels, so only the MSE is scored.</source>
        <translation>クリップにラベルがないため、MSE のみを算出します。</translation>
    </message>
    <message>
        <source>The split by clip is leaky: a session&apos;s other clips are on the training side.</source>
        <translation>クリップ単位の分割にはリークがあります。同じセッションの他のクリップが学習側に含まれます。</translation>
    </message>
    <message>
        <source>%1 is not a usable study. %2</source>
        <translation>%1 は評価ファイルとして使用できません。%2</translation>
    </message>
    <message>
        <source>%1 and %2 are not shards of one study.</source>
        <translation>%1 と %2 は同じ評価のシャードではありません。</translation>
    </message>
    <message>
        <source>Shard %1 is given twice.</source>
        <translation>シャード %1 が重複して指定されています。</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is missing.</source>
        <translation>シャード %1/%2 がありません。</translation>
    </message>
    <message>
        <source>“%1” is not a shard. Write I/N with I from 1 to N, as in 2/8.</source>
        <translation>「%1」はシャードの指定ではありません。2/8 のように I/N (I は 1 から N) の形式で指定してください。</translation>
    </message>
    <message>
        <source>%1 was not scored: %2</source>
        <translation>%1 のスコアを算出できませんでした: %2</translation>
    </message>
    <message>
        <source>Further clips that were not scored: %1.</source>
        <translation>ほかにスコアを算出できなかったクリップ: %1。</translation>
    </message>
    <message>
        <source>No clip could be scored. %1</source>
        <translation>スコアを算出できたクリップがありません。%1</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Cannot resume from %1. %2 Delete it to start again.</source>
        <translation>%1 から再開できません。%2最初からやり直すには、このファイルを削除してください。</translation>
    </message>
    <message>
        <source>Training diverged before step %1. Try a lower learning rate.</source>
        <translation>%1 回目の更新までに学習が発散しました。学習率を下げてみてください。</translation>
    </message>
    <message>
        <source>The data set has no clip %1.</source>
        <translation>データセットにクリップ %1 は存在しません。</translation>
    </message>
    <message>
        <source>%1 is not a usable workspace. %2</source>
        <translation>%1 はワークスペースとして使用できません。%2</translation>
    </message>
    <message>
        <source>Error against start (dB)</source>
        <translation>誤差の増減 (dB)</translation>
    </message>
    <message>
        <source>At start</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>The microphones lie up to %1 m from their centre. An array’s radius is 1 mm to 1 m; give positions in metres.</source>
        <translation>マイクが中心から最大 %1 m 離れています。アレイの半径は 1 mm から 1 m です。位置はメートルで指定してください。</translation>
    </message>
    <message>
        <source>%1 is cut short. The %2 s that it holds were read.</source>
        <translation>%1 は途中で切れています。含まれている %2 秒を読み込みました。</translation>
    </message>
    <message>
        <source>The header of %1 does not give its length. The %2 s that it holds were read.</source>
        <translation>%1 のヘッダーに長さが記録されていません。含まれている %2 秒を読み込みました。</translation>
    </message>
    <message>
        <source>The sample rates differ. A file at %1 Hz is resampled to %2 Hz.</source>
        <translation>サンプリング周波数が異なります。%1 Hz のファイルを %2 Hz に変換します。</translation>
    </message>
    <message>
        <source>%1 has %2 MB; the limit is %3 MB for such a file.</source>
        <translation>%1 は %2 MB あります。この種類のファイルの上限は %3 MB です。</translation>
    </message>
    <message>
        <source>The simulated faults are listed in %1.</source>
        <translation>シミュレートした故障は %1 に記録されています。</translation>
    </message>
    <message>
        <source>%1 has a sample rate of %2 Hz; the limits are %3 and %4 Hz.</source>
        <translation>%1 のサンプリング周波数は %2 Hz です。扱えるのは %3 Hz から %4 Hz までです。</translation>
    </message>
    <message>
        <source>In “%1” either the day or the month could come first. Put the year first.</source>
        <translation>「%1」は日と月のどちらが先か判別できません。年を先頭にしてください。</translation>
    </message>
    <message>
        <source>A row needs a class, a start time and a later stop time.</source>
        <translation>各行にはクラス、開始時刻、およびそれより後の終了時刻が必要です。</translation>
    </message>
    <message>
        <source>Every row of %1 is marked “dont use”.</source>
        <translation>%1 のすべての行に「dont use」が付いています。</translation>
    </message>
    <message>
        <source>F1 recovery rate: %1%.</source>
        <translation>F1回復率: %1%。</translation>
    </message>
    <message>
        <source>“%1” is not a frame range; expected FIRST-END, as in 0-497.</source>
        <translation>「%1」はフレーム範囲ではありません。0-497 のように FIRST-END の形式で指定してください。</translation>
    </message>
    <message>
        <source>The recording is %1 s long; --classifier accepts at most %2 s.</source>
        <translation>録音の長さは %1 s です。--classifier で扱えるのは最大 %2 s です。</translation>
    </message>
    <message>
        <source>--out and --mask specify the same file, %1.</source>
        <translation>--out と --mask に同じファイル %1 が指定されています。</translation>
    </message>
    <message>
        <source>Running hold-out validation</source>
        <translation>ホールドアウト検証を実行中</translation>
    </message>
    <message>
        <source>Hold-out validation</source>
        <translation>ホールドアウト検証</translation>
    </message>
    <message>
        <source>--mask requires a single recording, but %1 is a directory. Each output file gets a label file instead.</source>
        <translation>--mask には単一の録音が必要ですが、%1 はディレクトリです。代わりに、出力ファイルごとにラベルファイルが作成されます。</translation>
    </message>
    <message>
        <source>The frame range is %1-%2; expected --frames with at most %3 frames within 0-%4.</source>
        <translation>フレーム範囲が %1-%2 です。--frames で 0-%4 の範囲内の最大 %3 フレームを指定してください。</translation>
    </message>
    <message>
        <source>The method is %1; --start and --stop require the autoencoder.</source>
        <translation>手法が %1 です。--start と --stop は自己符号化器専用です。</translation>
    </message>
    <message>
        <source>The method %1 takes no model; --model requires autoencoder or masked.</source>
        <translation>手法 %1 にはモデルを指定できません。--model には autoencoder または masked が必要です。</translation>
    </message>
    <message>
        <source>Missing and spurious sounds at iteration %1</source>
        <translation>反復 %1 での欠落した音と偽の音</translation>
    </message>
    <message>
        <source>The size is %1; expected a width and a height from %2 to %3.</source>
        <translation>サイズは %1 です。幅と高さは %2 から %3 の範囲で指定してください。</translation>
    </message>
    <message>
        <source>Minimum residual</source>
        <translation>残差最小</translation>
    </message>
    <message>
        <source>A/B comparison</source>
        <translation>A/B 比較</translation>
    </message>
    <message>
        <source>Estimate minus ground truth: red where the estimate is too high, and blue where it is too low.</source>
        <translation>推定値 − 正解です。推定値が高すぎる箇所は赤、低すぎる箇所は青で示します。</translation>
    </message>
    <message>
        <source>This iteration minus the previous one. Requires no ground truth.</source>
        <translation>現在の反復 − 直前の反復です。正解は不要です。</translation>
    </message>
    <message>
        <source>For each cell, the iteration with the smallest error against the ground truth.</source>
        <translation>各セルについて、正解との誤差が最小となる反復です。</translation>
    </message>
    <message>
        <source>The drop in the predicted class’s score when a patch is attenuated. The prediction depends most on the red cells.</source>
        <translation>パッチを減衰させたときの予測クラスのスコアの低下量です。予測は赤いセルに最も依存します。</translation>
    </message>
    <message>
        <source>The reference method and iteration beside the current one.</source>
        <translation>比較基準の手法と反復を、現在のものと並べて表示します。</translation>
    </message>
    <message>
        <source>Predicts each band from the other channels, as fitted on healthy segments.</source>
        <translation>正常な区間で学習した係数により、各帯域を他のチャネルから予測します。</translation>
    </message>
    <message>
        <source>The iteration of Shiroma et al.: pass all channels through an autoencoder, replace the failed one, and repeat.</source>
        <translation>Shiroma らの反復法です。全チャネルを自己符号化器に通し、故障チャネルを置き換える処理を繰り返します。</translation>
    </message>
    <message>
        <source>One forward pass of a network that was trained with masked channels.</source>
        <translation>チャネルをマスクして学習したネットワークの順伝播を 1 回行います。</translation>
    </message>
    <message>
        <source>Selects the best method by hold-out validation on healthy audio.</source>
        <translation>正常な音でのホールドアウト検証により、最良の手法を選択します。</translation>
    </message>
    <message>
        <source>%1 kHz, analyzed at %2 kHz</source>
        <translation>%1 kHz (%2 kHz で解析)</translation>
    </message>
    <message>
        <source>Detected fault, channel %1: %2, %3–%4 s</source>
        <translation>検出された故障、チャネル %1: %2、%3–%4 s</translation>
    </message>
    <message>
        <source>Fixed: %1 iterations</source>
        <translation>固定: %1 回反復</translation>
    </message>
    <message>
        <source>The nodes were offset by up to %1 s, and have been time-aligned.</source>
        <translation>ノード間に最大 %1 s のずれがあったため、時刻を同期しました。</translation>
    </message>
    <message>
        <source>Invalid JSON at byte %1: %2.</source>
        <translation>%1 バイト目の JSON が不正です: %2。</translation>
    </message>
    <message>
        <source>It is not a MicMend workspace: field “format” is “%1”; expected “%2”.</source>
        <translation>MicMend のワークスペースではありません。フィールド「format」が「%1」です (期待値は「%2」)。</translation>
    </message>
    <message>
        <source>in region</source>
        <translation>領域内</translation>
    </message>
    <message>
        <source>Requires ground truth</source>
        <translation>正解が必要</translation>
    </message>
    <message>
        <source>Ground truth hidden</source>
        <translation>正解は非表示</translation>
    </message>
    <message>
        <source>No ground truth</source>
        <translation>正解なし</translation>
    </message>
    <message>
        <source>reference %1</source>
        <translation>比較基準 %1</translation>
    </message>
    <message>
        <source>prediction changes at %1</source>
        <translation>予測の変化: %1</translation>
    </message>
    <message>
        <source>Mean of estimate − ground truth (dB)</source>
        <translation>推定値 − 正解の平均 (dB)</translation>
    </message>
    <message>
        <source>spurious</source>
        <translation>偽の音</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>欠落</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>比較基準: %1</translation>
    </message>
    <message>
        <source>Current − reference</source>
        <translation>現在 − 比較基準</translation>
    </message>
    <message>
        <source>Estimate − ground truth</source>
        <translation>推定値 − 正解</translation>
    </message>
    <message>
        <source>Shiroma et al. publish no results per clip.</source>
        <translation>Shiroma らはクリップごとの結果を公開していません。</translation>
    </message>
    <message>
        <source>Changed at</source>
        <translation>変化時点</translation>
    </message>
    <message>
        <source>The last iteration at which the prediction changed</source>
        <translation>予測が最後に変化した反復</translation>
    </message>
    <message>
        <source>F1 recovery rate (%)</source>
        <translation>F1回復率 (%)</translation>
    </message>
    <message>
        <source>Press “Table III” to run the experiment of Shiroma et al. on this data set.</source>
        <translation>「表 III」を押すと、このデータセットで Shiroma らの実験を実行します。</translation>
    </message>
    <message>
        <source>%1 was trained on other data, or by another command. Specify another --out directory.</source>
        <translation>%1 は別のデータまたは別のコマンドで学習されています。--out に別のディレクトリを指定してください。</translation>
    </message>
    <message>
        <source>The class count is %1; a classifier requires at least two different labels.</source>
        <translation>クラス数が %1 です。分類器には 2 種類以上のラベルが必要です。</translation>
    </message>
    <message>
        <source>The architecture is %1; --augment requires a classifier.</source>
        <translation>アーキテクチャが %1 です。--augment は分類器専用です。</translation>
    </message>
    <message>
        <source>%1 is corrupt, or shorter than its header states.</source>
        <translation>%1 は破損しているか、ヘッダーの記載より短くなっています。</translation>
    </message>
    <message>
        <source>The recording has %1 channels of %2-bit samples at %3 Hz; FLAC supports up to 8 channels of 24-bit integers. Save it as .wav.</source>
        <translation>この録音は %1 チャネル、%2 ビット、%3 Hz です。FLAC が対応するのは 24 ビット整数の 8 チャネルまでです。.wav で保存してください。</translation>
    </message>
    <message>
        <source>%1 is a directory; expected a file.</source>
        <translation>%1 はディレクトリです。ファイルを指定してください。</translation>
    </message>
    <message>
        <source>Format version %1 requires a newer MicMend; this one supports up to version %2.</source>
        <translation>形式バージョン %1 には、より新しい MicMend が必要です。対応しているのはバージョン %2 までです。</translation>
    </message>
    <message>
        <source>The output path %1 is also an input; MicMend never writes to an input file.</source>
        <translation>出力パス %1 は入力でもあります。MicMend は入力ファイルには書き込みません。</translation>
    </message>
    <message>
        <source>The output path %1 is inside the input directory %2; MicMend never writes there.</source>
        <translation>出力パス %1 は入力ディレクトリ %2 の中にあります。MicMend は入力ディレクトリには書き込みません。</translation>
    </message>
    <message>
        <source>Cannot create the directory %1.</source>
        <translation>ディレクトリ %1 を作成できません。</translation>
    </message>
    <message>
        <source>Audio files skipped because the label table does not list them: %1.</source>
        <translation>ラベル表に記載がないため除外した音声ファイル: %1。</translation>
    </message>
    <message>
        <source>The data set has no node %1; available nodes: [%2].</source>
        <translation>データセットにノード %1 は存在しません。使用可能なノード: [%2]。</translation>
    </message>
    <message>
        <source>Node %1 is listed more than once.</source>
        <translation>ノード %1 が重複して指定されています。</translation>
    </message>
    <message>
        <source>The distributed layout requires at least two nodes; selected nodes: [%1].</source>
        <translation>分散配置には 2 つ以上のノードが必要です。選択されたノード: [%1]。</translation>
    </message>
    <message>
        <source>%1 is a file; expected a directory.</source>
        <translation>%1 はファイルです。ディレクトリを指定してください。</translation>
    </message>
    <message>
        <source>%1 contains several data sets (%2 and %3). Open the directory of one of them.</source>
        <translation>%1 には複数のデータセットがあります (%2 と %3)。いずれかのディレクトリを開いてください。</translation>
    </message>
    <message>
        <source>Scenes skipped because they lack one of the nodes: %1.</source>
        <translation>ノードが欠けているため除外したシーン: %1。</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: it matches both %2 and %3.</source>
        <translation>「%1」は一意に特定できません。%2 と %3 の両方に一致します。</translation>
    </message>
    <message>
        <source>“%1” has the label “%2”, but was listed before with another label, “%3”.</source>
        <translation>「%1」のラベルは「%2」ですが、すでに別のラベル「%3」で記載されています。</translation>
    </message>
    <message>
        <source>The clips have no labels. Put annotation/living_labels.csv from the SINS repository in this directory, or select a room&apos;s label file.</source>
        <translation>クリップにラベルがありません。SINS リポジトリの annotation/living_labels.csv をこのディレクトリに置くか、部屋のラベルファイルを選んでください。</translation>
    </message>
    <message>
        <source>%1 has %2 channels at %3 Hz; expected %4 channels at %5 Hz, as in the node&apos;s other files.</source>
        <translation>%1 は %2 チャネル、%3 Hz です。同じノードの他のファイルと同じ %4 チャネル、%5 Hz である必要があります。</translation>
    </message>
    <message>
        <source>The start is “%1” and the end is “%2”; expected a start of at least 0 and a later end, in seconds.</source>
        <translation>開始は「%1」、終了は「%2」です。0 以上の開始時刻とそれより後の終了時刻 (秒) を指定してください。</translation>
    </message>
    <message>
        <source>Log-mel features with the configuration %1 are not supported.</source>
        <translation>設定 %1 の対数メル特徴量には対応していません。</translation>
    </message>
    <message>
        <source>No bundled model of architecture %1 was found in %2.</source>
        <translation>アーキテクチャ %1 の同梱モデルが %2 に見つかりません。</translation>
    </message>
    <message>
        <source>The model %1 has architecture %2, which is not a classifier.</source>
        <translation>モデル %1 のアーキテクチャ %2 は分類器ではありません。</translation>
    </message>
    <message>
        <source>The model %1 has architecture %2, which does not suit this recovery method.</source>
        <translation>モデル %1 のアーキテクチャ %2 はこの復元手法には使用できません。</translation>
    </message>
    <message>
        <source>Metadata field “scaling” is invalid; expected %1 finite values each in “band_mean_db” and “band_unit_db”, the latter nonzero.</source>
        <translation>メタデータの「scaling」が不正です。「band_mean_db」と「band_unit_db」にそれぞれ %1 個の有限値 (後者は 0 以外) が必要です。</translation>
    </message>
    <message>
        <source>The tensor “%1” has shape %2; expected %3.</source>
        <translation>テンソル「%1」の形状は %2 です。%3 である必要があります。</translation>
    </message>
    <message>
        <source>The tensor “%1” contains NaN or infinite values.</source>
        <translation>テンソル「%1」に NaN または無限大が含まれています。</translation>
    </message>
    <message>
        <source>Metadata field “format_version” is “%1”; expected a positive integer.</source>
        <translation>メタデータの「format_version」が「%1」です。正の整数である必要があります。</translation>
    </message>
    <message>
        <source>Metadata field “channels” is “%1”; expected 1 to %2.</source>
        <translation>メタデータの「channels」が「%1」です。1～%2 である必要があります。</translation>
    </message>
    <message>
        <source>Metadata field “classes” is empty; the classifier architecture %1 requires at least one class.</source>
        <translation>メタデータの「classes」が空です。分類器アーキテクチャ %1 には 1 つ以上のクラスが必要です。</translation>
    </message>
    <message>
        <source>Metadata field “front_end” is %1; a recovery model requires the features %2.</source>
        <translation>メタデータの「front_end」が %1 です。復元モデルには特徴量 %2 が必要です。</translation>
    </message>
    <message>
        <source>The tensor “%1” has data_offsets [%2, %3], outside the data section of %4 bytes. The file may be truncated.</source>
        <translation>テンソル「%1」の data_offsets [%2, %3] が %4 バイトのデータ領域の範囲外です。ファイルが途中で切れている可能性があります。</translation>
    </message>
    <message>
        <source>The shape of the tensor “%1” has the invalid dimension %2.</source>
        <translation>テンソル「%1」の形状に不正な次元 %2 があります。</translation>
    </message>
    <message>
        <source>The tensor “%1” has %2 bytes of data; its shape requires %3.</source>
        <translation>テンソル「%1」のデータは %2 バイトですが、形状には %3 バイトが必要です。</translation>
    </message>
    <message>
        <source>The file does not start with a safetensors header.</source>
        <translation>ファイルの先頭に safetensors ヘッダーがありません。</translation>
    </message>
    <message>
        <source>The tensors up to “%1” overlap: they total %2 bytes, but the data section has %3.</source>
        <translation>「%1」までのテンソルが重なっています。合計は %2 バイトですが、データ領域は %3 バイトです。</translation>
    </message>
    <message>
        <source>Every channel has a fault in this segment. Recovery needs a healthy channel.</source>
        <translation>この区間ではすべてのチャネルが故障しています。復元には正常なチャネルが必要です。</translation>
    </message>
    <message>
        <source>A healthy segment of the failed channel was held out and recovered.</source>
        <translation>故障チャネルの正常な区間をホールドアウトして復元しました。</translation>
    </message>
    <message>
        <source>The failed channel is never healthy, so other channels were held out and recovered.</source>
        <translation>故障チャネルに正常な区間がないため、他のチャネルをホールドアウトして復元しました。</translation>
    </message>
    <message>
        <source>No healthy audio can be held out, so the recovery is not validated.</source>
        <translation>ホールドアウトできる正常な音がないため、復元は未検証です。</translation>
    </message>
    <message>
        <source>The output directory %1 is not empty. Specify a new or empty directory.</source>
        <translation>出力ディレクトリ %1 は空ではありません。新規または空のディレクトリを指定してください。</translation>
    </message>
    <message>
        <source>The directory %1 has no sounds; expected audio files in subdirectories with any of these names: %2.</source>
        <translation>ディレクトリ %1 に音がありません。次のいずれかの名前のサブディレクトリに音声ファイルが必要です: %2。</translation>
    </message>
    <message>
        <source>Separation requires one compact array, but the layout is distributed. Nodes are metres apart and have independent clocks, so their phase differences do not indicate direction.</source>
        <translation>音源分離には 1 つの小型アレイが必要ですが、配置は分散型です。ノードは数メートル離れていてクロックも独立しているため、位相差から方向は求められません。</translation>
    </message>
    <message>
        <source>A study needs a simulated fault, since it scores recovery against the ground truth.</source>
        <translation>評価では復元結果を正解と比較するため、模擬故障が必要です。</translation>
    </message>
    <message>
        <source>The record with clip index %1 is duplicated.</source>
        <translation>クリップインデックス %1 のレコードが重複しています。</translation>
    </message>
    <message>
        <source>%1 is truncated: it has %2 clips; expected %3.</source>
        <translation>%1 は途中で切れています。%3 クリップ中 %2 クリップしかありません。</translation>
    </message>
    <message>
        <source>Field “faults” is empty; expected at least one simulated fault.</source>
        <translation>フィールド「faults」が空です。模擬故障が 1 件以上必要です。</translation>
    </message>
    <message>
        <source>It is not a MicMend study: field “format” is “%1”; expected “%2”.</source>
        <translation>MicMend の評価ファイルではありません。フィールド「format」が「%1」です (期待値は「%2」)。</translation>
    </message>
    <message>
        <source>The record with clip index %1 is corrupt or inconsistent with the study header.</source>
        <translation>クリップインデックス %1 のレコードが破損しているか、評価のヘッダーと一致しません。</translation>
    </message>
    <message>
        <source>Clips scored despite irregular files: %1 (%2). First warning: %3</source>
        <translation>ファイルに不備がありますが、スコアを算出したクリップ: %1 (%2)。最初の警告: %3</translation>
    </message>
    <message>
        <source>Clips whose nodes were time-aligned: %1.</source>
        <translation>ノード間の時間ずれを補正したクリップ: %1。</translation>
    </message>
    <message>
        <source>Clips scored although their nodes appear to cover different time ranges: %1 (%2).</source>
        <translation>ノード間で録音時刻が一致しないと思われますが、スコアを算出したクリップ: %1 (%2)。</translation>
    </message>
    <message>
        <source>The checkpoint is from a run with other data or settings: its job digest is “%1”; expected “%2”.</source>
        <translation>チェックポイントはデータまたは設定が異なる実行のものです。ジョブのハッシュは「%1」ですが、「%2」である必要があります。</translation>
    </message>
    <message>
        <source>--teacher requires the architecture masked, not %1.</source>
        <translation>--teacher はアーキテクチャ masked でのみ使用できます (指定: %1)。</translation>
    </message>
    <message>
        <source>The --teacher model is a %1 with %2 channels; expected a classifier of the recovery features with %3 channels, such as convmixer.</source>
        <translation>--teacher のモデルは %2 チャネルの %1 です。convmixer など、%3 チャネルの復元用特徴量を入力とする分類器が必要です。</translation>
    </message>
    <message>
        <source>The training or validation set is empty after skipping unreadable clips: %1.</source>
        <translation>読み込めないクリップを除外した結果、学習セットまたは検証セットが空になりました: %1。</translation>
    </message>
    <message>
        <source>Skipped clips that are unreadable or have a different channel count (%1): %2.</source>
        <translation>読み込めないかチャネル数が異なるため除外したクリップ (%1 件): %2。</translation>
    </message>
    <message>
        <source>The --from model is a %1 with %2 channels; expected %3 with %4.</source>
        <translation>--from のモデルは %2 チャネルの %1 です。%4 チャネルの %3 である必要があります。</translation>
    </message>
    <message>
        <source>The split has %1 training and %2 validation clips. Training requires at least two sessions of a class: one for training and one for validation.</source>
        <translation>分割後の学習クリップは %1 件、検証クリップは %2 件です。学習には、同じクラスのセッションが 2 件以上 (学習用と検証用) 必要です。</translation>
    </message>
    <message>
        <source>The architecture %1 has no published hyperparameters; use --preset quick.</source>
        <translation>アーキテクチャ %1 には論文のハイパーパラメータがありません。--preset quick を使用してください。</translation>
    </message>
    <message>
        <source>wrong gain</source>
        <translation>ゲイン異常</translation>
    </message>
    <message>
        <source>clicks</source>
        <translation>クリックノイズ</translation>
    </message>
    <message>
        <source>rumble</source>
        <translation>低周波ノイズ</translation>
    </message>
    <message>
        <source>low-pass</source>
        <translation>高域減衰</translation>
    </message>
    <message>
        <source>inverted polarity</source>
        <translation>極性反転</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>DC offset</source>
        <translation>DC オフセット</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>入れ替わり</translation>
    </message>
    <message>
        <source>Channel %1: %2 (marked)</source>
        <translation>チャンネル %1: %2（マーク済み）</translation>
    </message>
    <message>
        <source>The sample ranges of the fault %1 are invalid; expected ascending, disjoint ranges within 0 to %2.</source>
        <translation>故障 %1 のサンプル範囲が不正です。0 から %2 までの、昇順で重ならない範囲が必要です。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>ゲイン</translation>
    </message>
    <message>
        <source>Final gain</source>
        <translation>終了時のゲイン</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>周波数</translation>
    </message>
    <message>
        <source>Harmonics</source>
        <translation>高調波の数</translation>
    </message>
    <message>
        <source>Lost fraction</source>
        <translation>欠損率</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Source channel</source>
        <translation>元のチャンネル</translation>
    </message>
    <message>
        <source>The parameter %1 is “%2”; expected an integer.</source>
        <translation>パラメーター %1 が「%2」です。整数が必要です。</translation>
    </message>
    <message>
        <source>The parameter %1 is “%2”; expected a number.</source>
        <translation>パラメーター %1 が「%2」です。数値が必要です。</translation>
    </message>
    <message>
        <source>The source channel of the fault %1 is %2; expected another channel from 1 to %3.</source>
        <translation>故障 %1 の元のチャンネルが %2 です。1 から %3 までの別のチャンネルが必要です。</translation>
    </message>
    <message>
        <source>The parameter %1 of the fault %2 is %3; expected %4 to %5.</source>
        <translation>故障 %2 のパラメーター %1 が %3 です。%4 から %5 までの値が必要です。</translation>
    </message>
    <message>
        <source>%1 does not apply to the kind %2. Its parameters are: %3.</source>
        <translation>%1 は種類 %2 には使えません。使えるパラメーター: %3。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The model is a classifier; expected a recovery model.</source>
        <translation>このモデルは分類器です。復元モデルが必要です。</translation>
    </message>
    <message>
        <source>The result is the mean of the other channels: %1 stops at iteration 0, before it changes anything.</source>
        <translation>結果は他のチャンネルの平均です。%1 は何も変更しないまま反復 0 で停止します。</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>学習中</translation>
    </message>
    <message>
        <source>Clips not scored</source>
        <translation>評価しなかったクリップ</translation>
    </message>
    <message>
        <source>Subset %1</source>
        <translation>サブセット %1</translation>
    </message>
    <message>
        <source>File ends shorter than a clip</source>
        <translation>クリップより短いファイル末尾</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>正解クラス</translation>
    </message>
    <message>
        <source>An interval requires at least two sessions of each class.</source>
        <translation>区間の算出には各クラス 2 セッション以上が必要です。</translation>
    </message>
    <message>
        <source>Published test set</source>
        <translation>公開テストセット</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>ノード %1</translation>
    </message>
    <message>
        <source>Node %1, microphone %2</source>
        <translation>ノード %1、マイク %2</translation>
    </message>
    <message>
        <source>%1: ground truth</source>
        <translation>%1: 正解</translation>
    </message>
    <message>
        <source>%1: as recorded</source>
        <translation>%1: 録音のまま</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Save the file with that encoding; in a spreadsheet, as “CSV UTF-8”.</source>
        <translation>テキストが UTF-8 ではありません。UTF-8 で保存してください (表計算ソフトでは「CSV UTF-8」)。</translation>
    </message>
    <message>
        <source>“%1” is not a class mapping; expected FROM=TO, as in vacuum=vacuum_cleaner.</source>
        <translation>「%1」はクラスの対応付けではありません。vacuum=vacuum_cleaner のように FROM=TO の形式で指定してください。</translation>
    </message>
    <message>
        <source>The class “%1” is mapped twice.</source>
        <translation>クラス「%1」が 2 回対応付けられています。</translation>
    </message>
    <message>
        <source>Cannot map the class “%1”: the data set&apos;s classes are [%2].</source>
        <translation>クラス「%1」を対応付けできません。データセットのクラスは [%2] です。</translation>
    </message>
    <message>
        <source>Both %1 and %2 list %3. Select one table with --labels.</source>
        <translation>%1 と %2 の両方に %3 があります。--labels で表を 1 つ選択してください。</translation>
    </message>
    <message>
        <source>Labels: none.</source>
        <translation>ラベル: なし。</translation>
    </message>
    <message>
        <source>Labels: %1.</source>
        <translation>ラベル: %1。</translation>
    </message>
    <message>
        <source>Sessions: %1.</source>
        <translation>セッション: %1。</translation>
    </message>
    <message>
        <source>each file or scene</source>
        <translation>ファイルまたはシーンごと</translation>
    </message>
    <message>
        <source>Published split: none.</source>
        <translation>公開された分割: なし。</translation>
    </message>
    <message>
        <source>Published split: %1.</source>
        <translation>公開された分割: %1。</translation>
    </message>
    <message>
        <source>%1 holds no audio files, but %2 symbolic links whose targets are missing: %3.</source>
        <translation>%1 には音声ファイルがなく、リンク先のないシンボリックリンクが %2 個あります: %3。</translation>
    </message>
    <message>
        <source>the number after “ex” in the file names</source>
        <translation>ファイル名の「ex」に続く番号</translation>
    </message>
    <message>
        <source>The file names of the DCASE evaluation set contain no node numbers. Without evaluation_setup/map.txt, it supports only the array layout.</source>
        <translation>DCASE 評価セットのファイル名にはノード番号がありません。evaluation_setup/map.txt がない場合、アレイ配置のみ使用できます。</translation>
    </message>
    <message>
        <source>directory level %1 (%2)</source>
        <translation>ディレクトリ階層 %1 (%2)</translation>
    </message>
    <message>
        <source>%1 is “%2”, but no table lists the audio files; expected “none” or the number of one of the %3 directory levels.</source>
        <translation>%1 が「%2」ですが、音声ファイルを列挙した表がありません。「none」または %3 個のディレクトリ階層のいずれかの番号を指定してください。</translation>
    </message>
    <message>
        <source>The names in %1 could be classes or splits. Select the level of the classes with --label-column: %2.</source>
        <translation>%1 の名前はクラスとも分割とも解釈できます。クラスの階層を --label-column で選択してください: %2。</translation>
    </message>
    <message>
        <source>Files skipped because their names lack Node&lt;N&gt;: %1 (%2).</source>
        <translation>名前に Node&lt;N&gt; がないためスキップしたファイル: %1 (%2)。</translation>
    </message>
    <message>
        <source>Files not grouped by Node&lt;N&gt;, because most files lack it: %1 (%2).</source>
        <translation>大半のファイルに Node&lt;N&gt; がないため、グループ化しなかったファイル: %1 (%2)。</translation>
    </message>
    <message>
        <source>%1 is “%2”; expected “none” or one of the columns of %3: %4.</source>
        <translation>%1 が「%2」です。「none」または %3 の列 (%4) のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>The label column of %1 is ambiguous: %2. Select one with --label-column.</source>
        <translation>%1 のラベル列を特定できません: %2。--label-column で選択してください。</translation>
    </message>
    <message>
        <source>The session column of %1 is ambiguous: %2. Select one with --session-column.</source>
        <translation>%1 のセッション列を特定できません: %2。--session-column で選択してください。</translation>
    </message>
    <message>
        <source>column “%1” of %2</source>
        <translation>%2 の列「%1」</translation>
    </message>
    <message>
        <source>each file or scene (unused columns of %1: %2)</source>
        <translation>ファイルまたはシーンごと (%1 の未使用の列: %2)</translation>
    </message>
    <message>
        <source>each hour</source>
        <translation>1 時間ごと</translation>
    </message>
    <message>
        <source>each labeled interval</source>
        <translation>ラベル付き区間ごと</translation>
    </message>
    <message>
        <source>kernel-ridge has no bundled model. Fit one with “micmend-cli fit DIRECTORY --out MODEL.safetensors”, and specify that file.</source>
        <translation>kernel-ridge には同梱モデルがありません。「micmend-cli fit DIRECTORY --out MODEL.safetensors」で学習し、そのファイルを指定してください。</translation>
    </message>
    <message>
        <source>%1 is not a neural network.</source>
        <translation>%1 はニューラルネットワークではありません。</translation>
    </message>
    <message>
        <source>%1 over %2 of %3 classes; without validation clips: %4</source>
        <translation>%1 (%3 クラス中 %2 クラス)。検証クリップのないクラス: %4</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Kernel ridge regression on %1 modulation statistics; channels: %2; γ %3, temperature %4</source>
        <translation>%1 個の変調統計量によるカーネルリッジ回帰、チャネル数: %2、γ %3、温度 %4</translation>
    </message>
    <message>
        <source>%L1 of %L2 clips, from %L3 sessions of %4</source>
        <translation>%4 の %L3 セッション、%L2 クリップ中 %L1 クリップ</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交差検証</translation>
    </message>
    <message>
        <source>%L1 clips in %2 folds, each scored by a model that was not fitted on its session</source>
        <translation>%L1 クリップを %2 分割し、各クリップをそのセッションで学習していないモデルで評価</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>正解率 (%)</translation>
    </message>
    <message>
        <source>Mean confidence (%)</source>
        <translation>平均確信度 (%)</translation>
    </message>
    <message>
        <source>Too few sessions to validate</source>
        <translation>検証にはセッションが不足</translation>
    </message>
    <message>
        <source>Classes without training clips</source>
        <translation>学習クリップのないクラス</translation>
    </message>
    <message>
        <source>Skipped clips</source>
        <translation>スキップしたクリップ</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>%L1 clips</source>
        <translation>%L1 クリップ</translation>
    </message>
    <message>
        <source>%L1 of %L2 clips</source>
        <translation>%L2 クリップ中 %L1 クリップ</translation>
    </message>
    <message>
        <source>%1 from %2, with the fault %3 and the method %4.</source>
        <translation>%2 の %1、故障 %3、手法 %4。</translation>
    </message>
    <message>
        <source>This data set has no labels.</source>
        <translation>このデータセットにはラベルがありません。</translation>
    </message>
    <message>
        <source>Omitted, since they have none of these classes until you map them: %1.</source>
        <translation>対応付けるまで共通のクラスがないため省略: %1。</translation>
    </message>
    <message>
        <source>(another class)</source>
        <translation>(他のクラス)</translation>
    </message>
    <message>
        <source>kernel-ridge needs at least %1 classes with labeled clips from %2 sessions each.</source>
        <translation>kernel-ridge には、それぞれ %2 セッションのラベル付きクリップを持つクラスが %1 個以上必要です。</translation>
    </message>
    <message>
        <source>Sessions per class in this data set: %1.</source>
        <translation>このデータセットのクラスごとのセッション数: %1。</translation>
    </message>
    <message>
        <source>A published fold contains every session, which leaves none to fit on. Cross-validation uses folds of whole sessions instead.</source>
        <translation>公開されている分割の 1 つがすべてのセッションを含むため、学習に使えるセッションがありません。代わりにセッション単位の分割で交差検証します。</translation>
    </message>
    <message>
        <source>%1, cross-validated in %2 folds on %3 from %4</source>
        <translation>%1、%4 の %3で %2 分割交差検証</translation>
    </message>
    <message>
        <source>The bundled %1 is used instead, and its scores may mislead.</source>
        <translation>代わりに同梱の %1 を使用します。そのスコアは誤解を招く可能性があります。</translation>
    </message>
    <message>
        <source>kernel-ridge needs readable clips from at least 2 folds; %1 of %2 clips are readable. %3</source>
        <translation>kernel-ridge には 2 分割以上の読み取り可能なクリップが必要です。読み取り可能なのは %2 クリップ中 %1 クリップです。%3</translation>
    </message>
    <message>
        <source>Unreadable clips that kernel-ridge was not fitted on: %1 (%2).</source>
        <translation>読み取れず kernel-ridge の学習に使われなかったクリップ: %1 (%2)。</translation>
    </message>
    <message>
        <source>A class needs readable clips from at least 2 sessions in different folds. Cross-validation cannot predict: %1.</source>
        <translation>各クラスには、異なる分割に属する 2 セッション以上の読み取り可能なクリップが必要です。交差検証で予測できないクラス: %1。</translation>
    </message>
    <message>
        <source>%1 does not store its nodes. Its results are wrong unless it was trained in the order %2.</source>
        <translation>%1 にはノードが保存されていません。%2 の順序で学習されていない場合、結果は誤りです。</translation>
    </message>
    <message>
        <source>%1 was trained on the nodes %2, but the channels are the nodes %3.</source>
        <translation>%1 はノード %2 で学習されていますが、チャネルはノード %3 です。</translation>
    </message>
    <message>
        <source>If it has them under other names, map them (--map-class).</source>
        <translation>別の名前で含まれている場合は、対応付けてください (--map-class)。</translation>
    </message>
    <message>
        <source>The nodes are %1, but %2 was trained on %3. Specify --nodes %3, or another model.</source>
        <translation>ノードは %1 ですが、%2 は %3 で学習されています。--nodes %3 または別のモデルを指定してください。</translation>
    </message>
    <message>
        <source>Ends of long files that are shorter than a clip, and not scored: %1 (%2).</source>
        <translation>クリップより短いため評価しなかった長いファイルの末尾: %1 (%2)。</translation>
    </message>
    <message>
        <source>Clips excluded from the true MSE, because the failed channel was already dead: %1 (%2).</source>
        <translation>故障させたチャネルが元から無信号のため、真の MSE から除外したクリップ: %1 (%2)。</translation>
    </message>
    <message>
        <source>Planning the repair</source>
        <translation>修復を計画中</translation>
    </message>
    <message>
        <source>Channel %1, %2–%3 s</source>
        <translation>チャンネル %1、%2–%3 秒</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>アルゴリズム</translation>
    </message>
    <message>
        <source>Modified (s)</source>
        <translation>変更 (秒)</translation>
    </message>
    <message>
        <source>Expected SNR (dB)</source>
        <translation>期待SNR (dB)</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>not validated</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>%1 is not repaired. %2</source>
        <translation>%1 は修復されません。%2</translation>
    </message>
    <message>
        <source>%1 is repaired in part. %2</source>
        <translation>%1 は一部のみ修復されます。%2</translation>
    </message>
    <message>
        <source>The repaired peaks exceed full scale, so %1 is a %2-bit floating-point WAV file.</source>
        <translation>修復後のピークがフルスケールを超えるため、%1 は %2 ビット浮動小数点の WAV ファイルです。</translation>
    </message>
    <message>
        <source>Reorder channels</source>
        <translation>チャンネル順の復元</translation>
    </message>
    <message>
        <source>Returns swapped signals to their channels</source>
        <translation>入れ替わった信号を元のチャンネルに戻します</translation>
    </message>
    <message>
        <source>Remove DC offset</source>
        <translation>DCオフセット除去</translation>
    </message>
    <message>
        <source>Subtracts a DC offset</source>
        <translation>DCオフセットを差し引きます</translation>
    </message>
    <message>
        <source>Declip</source>
        <translation>クリッピング除去</translation>
    </message>
    <message>
        <source>Interpolates the clipped samples beyond their threshold</source>
        <translation>クリップしたサンプルをしきい値を超える値に補間します</translation>
    </message>
    <message>
        <source>Equalize</source>
        <translation>イコライズ</translation>
    </message>
    <message>
        <source>Inverts a filter, and predicts the frequencies that it removed</source>
        <translation>フィルタを逆補正し、失われた周波数を予測します</translation>
    </message>
    <message>
        <source>Correct gain</source>
        <translation>ゲイン補正</translation>
    </message>
    <message>
        <source>Inverts a change of gain or polarity</source>
        <translation>ゲインや極性の変化を元に戻します</translation>
    </message>
    <message>
        <source>Remove hum</source>
        <translation>ハム除去</translation>
    </message>
    <message>
        <source>Subtracts hum and steady tones, following their drift</source>
        <translation>ハムと定常音をドリフトに追従して差し引きます</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>補間</translation>
    </message>
    <message>
        <source>Interpolates the lost samples, with the help of the other channels</source>
        <translation>他のチャンネルを利用して欠落サンプルを補間します</translation>
    </message>
    <message>
        <source>Threshold (dB)</source>
        <translation>しきい値 (dB)</translation>
    </message>
    <message>
        <source>The level above the expected error at which suppression starts, in dB</source>
        <translation>抑圧を開始する、期待誤差に対するレベル (dB)</translation>
    </message>
    <message>
        <source>Suppress noise</source>
        <translation>雑音抑圧</translation>
    </message>
    <message>
        <source>Suppresses what differs from the prediction by more than its expected error</source>
        <translation>予測との差が期待誤差を超える成分を抑圧します</translation>
    </message>
    <message>
        <source>Realign</source>
        <translation>時間ずれ補正</translation>
    </message>
    <message>
        <source>Inverts a delay, and fills in the samples that it displaced</source>
        <translation>遅延を元に戻し、失われたサンプルを補います</translation>
    </message>
    <message>
        <source>Reconstruct</source>
        <translation>再構成</translation>
    </message>
    <message>
        <source>Replaces the span with its prediction from the other channels</source>
        <translation>区間を他のチャンネルからの予測で置き換えます</translation>
    </message>
    <message>
        <source>It is unrecoverable, since no other channel is healthy there.</source>
        <translation>その区間には正常なチャンネルが他にないため、復元できません。</translation>
    </message>
    <message>
        <source>No other channel predicts this one. --algorithm reconstruct replaces it all the same.</source>
        <translation>このチャンネルを予測できるチャンネルがありません。--algorithm reconstruct を指定すると置き換えます。</translation>
    </message>
    <message>
        <source>Hold-out validation shows no gain from any algorithm.</source>
        <translation>ホールドアウト検証では、どのアルゴリズムでも改善しません。</translation>
    </message>
    <message>
        <source>The channel has no healthy audio to compare with. Give some with --healthy-audio.</source>
        <translation>このチャンネルには比較できる正常な音声がありません。--healthy-audio で指定してください。</translation>
    </message>
    <message>
        <source>No fault of the kind “%1” was found in the span.</source>
        <translation>区間内に種類「%1」の故障は見つかりませんでした。</translation>
    </message>
    <message>
        <source>The span agrees with the other channels. --algorithm reconstruct replaces it all the same.</source>
        <translation>この区間は他のチャンネルと整合しています。--algorithm reconstruct を指定すると置き換えます。</translation>
    </message>
    <message>
        <source>Its longest gaps are unrecoverable.</source>
        <translation>長い欠落は復元できません。</translation>
    </message>
    <message>
        <source>Longest gap (ms)</source>
        <translation>最長の欠落 (ms)</translation>
    </message>
    <message>
        <source>The longest gap to interpolate, in ms</source>
        <translation>補間する欠落の最大長 (ms)</translation>
    </message>
    <message>
        <source>The repair algorithm is “%1”; expected one of: %2.</source>
        <translation>修復アルゴリズムが「%1」です。次のいずれかを指定してください: %2。</translation>
    </message>
    <message>
        <source>The option --%1 is %2; expected %3 to %4.</source>
        <translation>オプション --%1 が %2 です。%3 から %4 の範囲で指定してください。</translation>
    </message>
    <message>
        <source>--healthy-audio has %1 channels at %2 Hz; expected %3 at %4 Hz, as in the recording.</source>
        <translation>--healthy-audio は %1 チャンネル、%2 Hz です。録音と同じ %3 チャンネル、%4 Hz が必要です。</translation>
    </message>
    <message>
        <source>%1 (out of distribution)</source>
        <translation>%1 (分布外)</translation>
    </message>
    <message>
        <source>--steps is 0, which requires --from.</source>
        <translation>--steps が 0 の場合は --from が必要です。</translation>
    </message>
    <message>
        <source>Out of distribution: this audio differs from the training data of %1, so the predicted class is unreliable.</source>
        <translation>分布外: この音声は %1 の学習データと異なるため、予測クラスは信頼できません。</translation>
    </message>
    <message>
        <source>Metadata field “input_distribution” has an invalid “%1” entry; expected a %2 × %2 matrix, means of %2 values and a positive threshold.</source>
        <translation>メタデータ項目「input_distribution」の「%1」が不正です。%2 × %2 の行列、%2 個の値からなる平均、および正のしきい値が必要です。</translation>
    </message>
    <message>
        <source>Out-of-distribution test</source>
        <translation>分布外検出</translation>
    </message>
    <message>
        <source>Fitted to the training clips</source>
        <translation>学習クリップから推定</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>利用不可</translation>
    </message>
    <message>
        <source>--steps is 0, but the classes are %1; expected those of the --from model, %2.</source>
        <translation>--steps が 0 ですが、クラスが %1 です。--from のモデルのクラス (%2) が必要です。</translation>
    </message>
    <message>
        <source>--preset robust requires a classifier, not %1.</source>
        <translation>--preset robust には %1 ではなく分類器が必要です。</translation>
    </message>
    <message>
        <source>Saved %1 by the method %2, at iteration %3.</source>
        <translation>手法 %2、反復 %3 の結果を %1 に保存しました。</translation>
    </message>
    <message>
        <source>Faults left unrepaired: %1 of %2.</source>
        <translation>修復されなかった故障: %2 件中 %1 件。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>No repair</source>
        <translation>修復しない</translation>
    </message>
    <message>
        <source>%1: expected SNR %2 → %3 dB</source>
        <translation>%1: 予想 SNR %2 → %3 dB</translation>
    </message>
    <message>
        <source>Waveform prediction</source>
        <translation>波形予測</translation>
    </message>
    <message>
        <source>Predicts the waveform from the other channels of an array, and blends its spectrum with the ridge regression. Requires healthy audio of the failed channel.</source>
        <translation>アレイの他のチャンネルから波形を予測し、そのスペクトルをリッジ回帰と混合します。故障チャンネルの正常な音声が必要です。</translation>
    </message>
    <message>
        <source>Channel %1 is silent throughout, and is left as it is. If it is a microphone, reconstruct it with --layout or --fail dead:%1.</source>
        <translation>チャネル %1 は常に無音のため、変更しません。マイクであれば、--layout または --fail dead:%1 で再構成してください。</translation>
    </message>
    <message>
        <source>%1 This cannot be repaired.</source>
        <translation>%1 これは修復できません。</translation>
    </message>
    <message>
        <source>Advisory: %1</source>
        <translation>注意事項: %1</translation>
    </message>
    <message>
        <source>“%1” is not a list of channels; expected numbers from 1 to %2, as in 2-5,7.</source>
        <translation>「%1」はチャネルのリストではありません。2-5,7 のように 1 から %2 の番号を指定してください。</translation>
    </message>
    <message>
        <source>%1 names channel %2; expected 1 to %3.</source>
        <translation>%1 にチャネル %2 が指定されています。1 から %3 を指定してください。</translation>
    </message>
    <message>
        <source>--exclude-channels leaves no channel to process.</source>
        <translation>--exclude-channels により、処理するチャネルが残りません。</translation>
    </message>
    <message>
        <source>A fault is given on channel %1, which --channels or --exclude-channels omits.</source>
        <translation>チャネル %1 に故障が指定されていますが、--channels または --exclude-channels で除外されています。</translation>
    </message>
    <message>
        <source>The signal is lost on every channel, so it is unrecoverable.</source>
        <translation>全チャネルで信号が失われているため、復元できません。</translation>
    </message>
    <message>
        <source>Unrecoverable, channel %1: %2, %3–%4 s</source>
        <translation>復元不可、チャネル %1: %2、%3–%4 秒</translation>
    </message>
    <message>
        <source>Advisory, channel %1: %2, %3–%4 s</source>
        <translation>注意事項、チャネル %1: %2、%3–%4 秒</translation>
    </message>
    <message>
        <source>The files differ in length, from %1 to %2 s. The shorter ones are padded with silence.</source>
        <translation>ファイルの長さが %1 秒から %2 秒まで異なります。短いものは無音で埋められます。</translation>
    </message>
    <message>
        <source>The gain changes from %1 to %2 dB against the other channels.</source>
        <translation>他のチャネルに対するゲインが %1 dB から %2 dB に変化します。</translation>
    </message>
    <message>
        <source>The gain is %1 dB against the other channels.</source>
        <translation>他のチャネルに対するゲインは %1 dB です。</translation>
    </message>
    <message>
        <source>Inverting the channel brings it %1 dB closer to its prediction.</source>
        <translation>チャネルを反転すると、予測に %1 dB 近づきます。</translation>
    </message>
    <message>
        <source>The channel is delayed by %1 ms against the others.</source>
        <translation>このチャネルは他のチャネルに対して %1 ms 遅延しています。</translation>
    </message>
    <message>
        <source>The mean moves by %1.</source>
        <translation>平均値が %1 ずれています。</translation>
    </message>
    <message>
        <source>A %1 Hz tone that the other channels lack lies at %2 dB against the signal.</source>
        <translation>他のチャネルにない %1 Hz のトーンが、信号に対して %2 dB あります。</translation>
    </message>
    <message>
        <source>Low-frequency noise that the other channels lack lies at %1 dB against the signal.</source>
        <translation>他のチャネルにない低周波雑音が、信号に対して %1 dB あります。</translation>
    </message>
    <message>
        <source>The frequency response has changed, and is 3 dB down at %1 Hz.</source>
        <translation>周波数特性が変化し、%1 Hz で 3 dB 低下しています。</translation>
    </message>
    <message>
        <source>Noise or distortion that the other channels lack lies at %1 dB against the signal.</source>
        <translation>他のチャネルにない雑音または歪みが、信号に対して %1 dB あります。</translation>
    </message>
    <message>
        <source>Damaged ranges: %1, with %2 ms in all.</source>
        <translation>損傷区間: %1 箇所、合計 %2 ms。</translation>
    </message>
    <message>
        <source>The channel no longer follows the others: its difference from their prediction is %1 dBFS.</source>
        <translation>このチャネルは他のチャネルに追従していません。予測との差は %1 dBFS です。</translation>
    </message>
    <message>
        <source>No sample is a number for %1 s.</source>
        <translation>%1 秒間、すべてのサンプルが非数です。</translation>
    </message>
    <message>
        <source>Samples that are not numbers: %1.</source>
        <translation>非数のサンプル: %1 個。</translation>
    </message>
    <message>
        <source>Gaps of one repeated value: %1, with %2 ms in all.</source>
        <translation>同じ値が続く欠落: %1 箇所、合計 %2 ms。</translation>
    </message>
    <message>
        <source>The microphone never carries a signal: its samples are %1.</source>
        <translation>このマイクには一度も信号がありません。サンプル値は %1 です。</translation>
    </message>
    <message>
        <source>The channel never carries a signal: its samples are %1. It may be an unused input.</source>
        <translation>このチャネルには一度も信号がありません。サンプル値は %1 です。未使用の入力かもしれません。</translation>
    </message>
    <message>
        <source>Every channel is silent for %1% of the recording.</source>
        <translation>録音の %1% で全チャネルが無音です。</translation>
    </message>
    <message>
        <source>Every channel is lost for %1 ms, which is too long to interpolate.</source>
        <translation>全チャネルが %1 ms 欠落しており、補間するには長すぎます。</translation>
    </message>
    <message>
        <source>The channel is silent for %1% of the recording, as a loopback or a playback track is.</source>
        <translation>ループバックや再生トラックのように、録音の %1% でこのチャネルは無音です。</translation>
    </message>
    <message>
        <source>The channel starts %1 s after the recording.</source>
        <translation>このチャネルは録音開始の %1 秒後に始まります。</translation>
    </message>
    <message>
        <source>Gaps that fade or fall in quiet passages, as from a noise gate, fill %1% of the recording.</source>
        <translation>ノイズゲートのように、フェードする欠落または静かな区間の欠落が録音の %1% を占めます。</translation>
    </message>
    <message>
        <source>Clicks: %1, up to %2 dB above the samples beside them.</source>
        <translation>クリック: %1 個、周囲のサンプルより最大 %2 dB 大きい。</translation>
    </message>
    <message>
        <source>Every channel holds white noise at %1 dBFS, as from misaligned bytes.</source>
        <translation>バイトずれのように、全チャネルに %1 dBFS の白色雑音があります。</translation>
    </message>
    <message>
        <source>With one channel, only gaps, clicks, clipping, DC offsets and corrupt samples were checked.</source>
        <translation>チャネルが 1 つのため、欠落、クリック、クリッピング、DC オフセット、破損サンプルのみを検査しました。</translation>
    </message>
    <message>
        <source>The recording is shorter than %1 s, so its channels were not compared.</source>
        <translation>録音が %1 秒より短いため、チャネル間の比較は行いませんでした。</translation>
    </message>
    <message>
        <source>No other channel predicts the waveform of these channels, so polarity, delay, swaps and added noise were not checked: %1.</source>
        <translation>次のチャネルの波形は他のチャネルから予測できないため、極性、遅延、入れ替わり、付加雑音は検査していません: %1。</translation>
    </message>
    <message>
        <source>Only one other channel predicts each of these channels, so a change between the two may be ambiguous: %1.</source>
        <translation>次のチャネルを予測できる他のチャネルは 1 つだけのため、どちらが変化したか判別できない場合があります: %1。</translation>
    </message>
    <message>
        <source>A steady tone near %1 Hz is not confined to this channel, so it may be sound.</source>
        <translation>%1 Hz 付近の定常トーンはこのチャネルに限られないため、実際の音かもしれません。</translation>
    </message>
    <message>
        <source>The level is %1 dB below the other channels’ throughout, and does not follow them. It may be an unused input.</source>
        <translation>レベルが常に他のチャネルより %1 dB 低く、追従もしません。未使用の入力かもしれません。</translation>
    </message>
    <message>
        <source>The channel is unrelated to the others, as timecode or a separate source is: its envelope’s correlation with theirs is at most %1.</source>
        <translation>タイムコードや別の音源のように、このチャネルは他と無関係です。包絡の相関は最大 %1 です。</translation>
    </message>
    <message>
        <source>High frequencies are %1 dB weaker than in the other channels throughout.</source>
        <translation>高域が常に他のチャネルより %1 dB 弱くなっています。</translation>
    </message>
    <message>
        <source>The level differs by %1 dB from the other channels’ throughout, as that of a safety track or a lavalier does.</source>
        <translation>セーフティトラックやラベリアマイクのように、レベルが常に他のチャネルと %1 dB 異なります。</translation>
    </message>
    <message>
        <source>The level is at times %1 dB below the other channels’, as that of a lavalier is.</source>
        <translation>ラベリアマイクのように、レベルが時々他のチャネルより %1 dB 低くなります。</translation>
    </message>
    <message>
        <source>Low frequencies are in antiphase with the other channels throughout: the correlation is %1.</source>
        <translation>低域が常に他のチャネルと逆相です。相関は %1 です。</translation>
    </message>
    <message>
        <source>The samples equal those of channel %1.</source>
        <translation>サンプルがチャネル %1 と同一です。</translation>
    </message>
    <message>
        <source>The channel carries the microphone that channel %1 had at the start.</source>
        <translation>このチャネルには、開始時にチャネル %1 だったマイクの信号が入っています。</translation>
    </message>
    <message>
        <source>The channel is %1 ms ahead of channel %2.</source>
        <translation>このチャネルはチャネル %2 より %1 ms 進んでいます。</translation>
    </message>
    <message>
        <source>The channel is %1 ms behind channel %2.</source>
        <translation>このチャネルはチャネル %2 より %1 ms 遅れています。</translation>
    </message>
    <message>
        <source>Either this channel or channel %1 may have changed.</source>
        <translation>変化したのは、このチャネルとチャネル %1 のどちらの可能性もあります。</translation>
    </message>
    <message>
        <source>%1 of %2 files could not be checked.</source>
        <translation>%2 個中 %1 個のファイルを検査できませんでした。</translation>
    </message>
    <message>
        <source>This is a preview: no repaired audio was saved.</source>
        <translation>これはプレビューです。修復した音声は保存されていません。</translation>
    </message>
    <message>
        <source>Listing the takes</source>
        <translation>テイクを列挙中</translation>
    </message>
    <message>
        <source>%1 This run cannot be resumed.</source>
        <translation>%1 この実行は再開できません。</translation>
    </message>
    <message>
        <source>An earlier run had other audio or options. %1</source>
        <translation>以前の実行とは音声またはオプションが異なります。%1</translation>
    </message>
    <message>
        <source>Takes that an earlier run had finished: %1 of %2.</source>
        <translation>以前の実行で完了していたテイク: %2 件中 %1 件。</translation>
    </message>
    <message>
        <source>--shard requires a directory, but the input is %1.</source>
        <translation>--shard にはディレクトリが必要ですが、入力は %1 です。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>標準出力に書き込めません: %1。</translation>
    </message>
    <message>
        <source>Of the clips classified correctly at iteration %1, its error grows most.</source>
        <translation>反復 %1 で正しく分類されたクリップのうち、誤差の増加が最大のものです。</translation>
    </message>
    <message>
        <source>Of all clips, its error grows most.</source>
        <translation>全クリップのうち、誤差の増加が最大のものです。</translation>
    </message>
    <message>
        <source>No clip is misclassified because of the fault at iteration %1; this one has the highest MSE.</source>
        <translation>反復 %1 で故障により誤分類されたクリップはありません。これは MSE が最大のクリップです。</translation>
    </message>
    <message>
        <source>Of the clips misclassified because of the fault at iteration %1, it has the highest MSE.</source>
        <translation>反復 %1 で故障により誤分類されたクリップのうち、MSE が最大のものです。</translation>
    </message>
    <message>
        <source>The best iteration is that of the study’s macro F1.</source>
        <translation>最良の反復は、評価のマクロF1 によるものです。</translation>
    </message>
    <message>
        <source>Cells outlined in green are recovered, not measured. White boxes are the largest errors of the last iteration.</source>
        <translation>緑の枠内のセルは実測ではなく復元値です。白い枠は最後の反復で最大の誤差を示します。</translation>
    </message>
    <message>
        <source>In percent of each true class.</source>
        <translation>正解クラスごとの百分率です。</translation>
    </message>
    <message>
        <source>The study’s method is %1; the paper’s figures require one that iterates, such as autoencoder.</source>
        <translation>評価の手法は %1 です。論文の図には autoencoder などの反復する手法が必要です。</translation>
    </message>
    <message>
        <source>The study’s clips have no labels; the paper’s figures require them.</source>
        <translation>評価のクリップにラベルがありません。論文の図にはラベルが必要です。</translation>
    </message>
    <message>
        <source>Clip %1, true class %2.</source>
        <translation>クリップ %1、正解クラス %2。</translation>
    </message>
    <message>
        <source>Iteration %1: best</source>
        <translation>反復 %1：最良</translation>
    </message>
    <message>
        <source>%1: recovered</source>
        <translation>%1: 復元後</translation>
    </message>
    <message>
        <source>MSE over the iterations</source>
        <translation>MSE の推移</translation>
    </message>
    <message>
        <source>Class probability over the iterations</source>
        <translation>クラス確率の推移</translation>
    </message>
    <message>
        <source>Macro F1 and MSE over the iterations</source>
        <translation>反復ごとのマクロF1 と MSE</translation>
    </message>
    <message>
        <source>Confusion matrices</source>
        <translation>混同行列</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Stopping rules</source>
        <translation>停止規則</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>No take is open. Open audio files, or a directory of takes.</source>
        <translation>テイクが開かれていません。音声ファイルかテイクのディレクトリを開いてください。</translation>
    </message>
    <message>
        <source>The takes are still being checked.</source>
        <translation>テイクはまだ検査中です。</translation>
    </message>
    <message>
        <source>Takes saved in %1, with %2: %3 of %4.</source>
        <translation>%1 に保存したテイク（%2 付き）: %4 件中 %3 件。</translation>
    </message>
    <message>
        <source>Run this model?

%1

The workspace, study or lesson that you opened names this file. It runs as a program, with access to all of your files. Run it only if you trust its author.</source>
        <translation>このモデルを実行しますか？

%1

開いたワークスペース、評価、またはレッスンがこのファイルを指定しています。プログラムとして実行され、すべてのファイルにアクセスできます。作成者を信頼できる場合にのみ実行してください。</translation>
    </message>
    <message>
        <source>Do not run</source>
        <translation>実行しない</translation>
    </message>
    <message>
        <source>Python interpreter</source>
        <translation>Python インタープリター</translation>
    </message>
    <message>
        <source>The interpreter that runs .py and .onnx models, such as the
full path of bin/python in your virtual environment:</source>
        <translation>.py と .onnx のモデルを実行するインタープリター
（仮想環境の bin/python のフルパスなど）:</translation>
    </message>
    <message>
        <source>%1 is shorter than when it was marked. Marks past its end: %2 of %3. The workspace keeps them for the full recording.</source>
        <translation>%1 はマークした時より短くなっています。末尾より後のマーク: %3 個中 %2 個。ワークスペースは完全な録音用にそれらを保持します。</translation>
    </message>
    <message>
        <source>%1 holds other audio than when it was marked, so its marks (%2) are not applied. The workspace keeps them; “File → Apply the earlier marks” applies them anyway.</source>
        <translation>%1 の音声はマークした時と異なるため、マーク (%2 個) は適用されません。ワークスペースには保持されます。「ファイル → 以前のマークを適用」で適用できます。</translation>
    </message>
    <message>
        <source>%1 (node %2)</source>
        <translation>%1（ノード %2）</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>元の音声</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>修復後</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>スペクトログラム</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>Mel</source>
        <translation>メル</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>段階</translation>
    </message>
    <message>
        <source>Ground truth, initial fill, best and last iteration side by side, with the true MSE and the predicted class. White boxes mark the largest errors of the last iteration.</source>
        <translation>正解、初期補完、最良の反復、最後の反復を、真の MSE と予測クラスとともに並べます。白い枠は最後の反復で最も大きい誤差です。</translation>
    </message>
    <message>
        <source>level bias</source>
        <translation>レベルの偏り</translation>
    </message>
    <message>
        <source>lost contrast</source>
        <translation>コントラスト低下</translation>
    </message>
    <message>
        <source>other error</source>
        <translation>その他の誤差</translation>
    </message>
    <message>
        <source>No over-recovery: the error ends at %1 dB², and its largest part is %2 (%3 dB²).</source>
        <translation>過剰復元なし：最終的な誤差は %1 dB² で、最大の成分は%2（%3 dB²）です。</translation>
    </message>
    <message>
        <source>Over-recovery: after iteration %1 the error grows by %2 dB², and %3 adds most (%4 dB²).</source>
        <translation>過剰復元：反復 %1 の後に誤差が %2 dB² 増え、最大の要因は%3（%4 dB²）です。</translation>
    </message>
    <message>
        <source>Leaves the samples as they are.</source>
        <translation>サンプルを変更しません。</translation>
    </message>
    <message>
        <source>The model %1 has not been run. To run it, select it with “From a file…”, --model or --classifier.</source>
        <translation>モデル %1 は実行されていません。実行するには、「ファイル…」、--model または --classifier で選択してください。</translation>
    </message>
    <message>
        <source>over-recovery</source>
        <translation>過剰復元</translation>
    </message>
    <message>
        <source>drift from ground truth</source>
        <translation>正解からのドリフト</translation>
    </message>
    <message>
        <source>Initial fill</source>
        <translation>初期補完</translation>
    </message>
    <message>
        <source>Iteration %1: last</source>
        <translation>反復 %1：最後</translation>
    </message>
    <message>
        <source>Iteration %1: over-recovery</source>
        <translation>反復 %1：過剰復元</translation>
    </message>
    <message>
        <source>Window length</source>
        <translation>窓長</translation>
    </message>
    <message>
        <source>In samples. A short window shows clicks, and a long one shows hum.</source>
        <translation>単位はサンプルです。短い窓ではクリックが、長い窓ではハムが見えます。</translation>
    </message>
    <message>
        <source>Lowest level of the color scale</source>
        <translation>カラースケールの最小レベル</translation>
    </message>
    <message>
        <source>Highest level of the color scale</source>
        <translation>カラースケールの最大レベル</translation>
    </message>
    <message>
        <source>Show and play the audio as recorded (O)</source>
        <translation>録音されたままの音声を表示・再生 (O)</translation>
    </message>
    <message>
        <source>Show and play the repair, including the faults still to review (R)</source>
        <translation>未確認の故障も含めた修復結果を表示・再生 (R)</translation>
    </message>
    <message>
        <source>Show and play what the repair changes (D)</source>
        <translation>修復による変化を表示・再生 (D)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Content of the lanes</source>
        <translation>レーンの内容</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>Frequency axis</source>
        <translation>周波数軸</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窓</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Show only the selected channel (I)</source>
        <translation>選択したチャネルのみ表示 (I)</translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2 秒</translation>
    </message>
    <message>
        <source>%1 averages, bin width %2 Hz</source>
        <translation>平均回数 %1、ビン幅 %2 Hz</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1（基準: %2）</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>undetermined</source>
        <translation>判定不能</translation>
    </message>
    <message>
        <source>inverted</source>
        <translation>逆相</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>正相</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Level (%1)</source>
        <translation>レベル (%1)</translation>
    </message>
    <message>
        <source>Peak (%1)</source>
        <translation>ピーク (%1)</translation>
    </message>
    <message>
        <source>Crest factor (dB)</source>
        <translation>波高率 (dB)</translation>
    </message>
    <message>
        <source>DC offset (%)</source>
        <translation>DC オフセット (%)</translation>
    </message>
    <message>
        <source>Noise floor (%1)</source>
        <translation>ノイズフロア (%1)</translation>
    </message>
    <message>
        <source>Polarity</source>
        <translation>極性</translation>
    </message>
    <message>
        <source>Delay (ms)</source>
        <translation>遅延 (ms)</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>%1/⅓ oct</source>
        <translation>%1/⅓ oct</translation>
    </message>
    <message>
        <source>Coherence</source>
        <translation>コヒーレンス</translation>
    </message>
    <message>
        <source>The selection is too short.</source>
        <translation>選択範囲が短すぎます。</translation>
    </message>
    <message>
        <source>%1 ch</source>
        <translation>%1 ch</translation>
    </message>
    <message>
        <source>%1-bit float</source>
        <translation>%1 ビット浮動小数点</translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation>%1 ビット</translation>
    </message>
    <message>
        <source>scene %1</source>
        <translation>シーン %1</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>テイク %1</translation>
    </message>
    <message>
        <source>unknown kind</source>
        <translation>種類不明</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ミリ秒</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>マーク済み</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>却下済み</translation>
    </message>
    <message>
        <source>Unrecoverable</source>
        <translation>復元不可</translation>
    </message>
    <message>
        <source>Advisory</source>
        <translation>注意事項</translation>
    </message>
    <message>
        <source>All clips. Click a cell of a matrix for its clips only.</source>
        <translation>すべてのクリップです。行列のセルをクリックすると、そのクリップだけを表示します。</translation>
    </message>
    <message>
        <source>Best at</source>
        <translation>最良時点</translation>
    </message>
    <message>
        <source>Growth (%)</source>
        <translation>増加 (%)</translation>
    </message>
    <message>
        <source>The iteration with the lowest true MSE</source>
        <translation>真の MSE が最小の反復</translation>
    </message>
    <message>
        <source>Growth of the true MSE from the best iteration to the last (%)</source>
        <translation>最良の反復から最後の反復までの真の MSE の増加 (%)</translation>
    </message>
    <message>
        <source>Current iteration</source>
        <translation>現在の反復</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>固定: %1</translation>
    </message>
    <message>
        <source>Published Fig. 8: missing</source>
        <translation>論文の図 8: 欠損</translation>
    </message>
    <message>
        <source>Published Fig. 9: recovered</source>
        <translation>論文の図 9: 復元後</translation>
    </message>
    <message>
        <source>Published and measured are not comparable</source>
        <translation>論文値と測定値は比較できません</translation>
    </message>
    <message>
        <source>Macro F1 %1</source>
        <translation>マクロF1 %1</translation>
    </message>
    <message>
        <source>optimum</source>
        <translation>最適点</translation>
    </message>
    <message>
        <source>over-recovered</source>
        <translation>過剰復元</translation>
    </message>
    <message>
        <source>F1 falls</source>
        <translation>F1 低下</translation>
    </message>
    <message>
        <source>macro F1</source>
        <translation>マクロF1</translation>
    </message>
    <message>
        <source>true MSE</source>
        <translation>真の MSE</translation>
    </message>
    <message>
        <source>residual MSE</source>
        <translation>残差 MSE</translation>
    </message>
    <message>
        <source>Clips, by growth</source>
        <translation>クリップ (増加順)</translation>
    </message>
    <message>
        <source>MSE above best (%)</source>
        <translation>最良からの増加 (%)</translation>
    </message>
    <message>
        <source>Macro F1 in percent. Shiroma et al. published theirs for real SINS, split by clip.</source>
        <translation>マクロF1 (%) です。Shiroma らの公表値は、クリップ単位で分割した実際の SINS によるものです。</translation>
    </message>
    <message>
        <source>Their Figs. 8 and 9 are under “Compare”.</source>
        <translation>論文の図 8 と 9 は「比較」にあります。</translation>
    </message>
    <message>
        <source>These scores require the ground truth, which is hidden. Press T to show it.</source>
        <translation>これらのスコアには正解が必要ですが、正解は非表示です。T キーで表示します。</translation>
    </message>
    <message>
        <source>Field “%1” is unknown; expected one of: %2.</source>
        <translation>フィールド「%1」は不明です。有効なフィールド：%2。</translation>
    </message>
    <message>
        <source>Field “%1” has the wrong type; expected a value such as %2.</source>
        <translation>フィールド「%1」の型が違います。%2 のような値が必要です。</translation>
    </message>
    <message>
        <source>Field “%1” is not a text of at most %2 characters.</source>
        <translation>フィールド「%1」は %2 文字以内のテキストではありません。</translation>
    </message>
    <message>
        <source>Field “state.recording” names neither a clip nor files.</source>
        <translation>フィールド「state.recording」にクリップもファイルも指定されていません。</translation>
    </message>
    <message>
        <source>Field “choices” has %1 entries; the limit is %2.</source>
        <translation>フィールド「choices」の項目は %1 個です。上限は %2 個です。</translation>
    </message>
    <message>
        <source>Field “format” is “%1”; expected “%2”.</source>
        <translation>フィールド「format」は「%1」です。「%2」が必要です。</translation>
    </message>
    <message>
        <source>Field “steps” has %1 entries; expected 1 to %2.</source>
        <translation>フィールド「steps」の項目は %1 個です。1～%2 個が必要です。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>ステップ %1：%2</translation>
    </message>
    <message>
        <source>%1 is not a usable lesson. %2</source>
        <translation>%1 はレッスンとして使用できません。%2</translation>
    </message>
    <message>
        <source>Repairing</source>
        <translation>修復中</translation>
    </message>
    <message>
        <source>%1 was joined or is damaged: it has %2 separate streams. They were read in sequence.</source>
        <translation>%1 は連結されたか破損しており、%2 個の別々のストリームがあります。順に読み込みました。</translation>
    </message>
    <message>
        <source>Another recording is appended to %1. Only the first, of %2 s, was read.</source>
        <translation>%1 の末尾に別の録音が連結されています。最初の %2 秒だけを読み込みました。</translation>
    </message>
    <message>
        <source>Cannot write %1: the new file does not read back as it was written.</source>
        <translation>%1 を書き込めません: 新しいファイルを読み戻すと、書き込んだ内容と一致しません。</translation>
    </message>
    <message>
        <source>The audio has %1 bytes; an AIFF or RIFX file holds up to 4 GB.</source>
        <translation>音声は %1 バイトですが、AIFF や RIFX ファイルに格納できるのは 4 GB までです。</translation>
    </message>
    <message>
        <source>Cannot decode %1 into the temporary directory %2: %3.</source>
        <translation>%1 を一時ディレクトリ %2 にデコードできません: %3。</translation>
    </message>
    <message>
        <source>This command converts it: %1</source>
        <translation>次のコマンドで変換できます: %1</translation>
    </message>
    <message>
        <source>%1 has the format %2, which MicMend cannot decode.</source>
        <translation>%1 の形式は %2 で、MicMend ではデコードできません。</translation>
    </message>
    <message>
        <source>%1 changes from %2 channels at %3 Hz to %4 channels at %5 Hz.</source>
        <translation>%1 は途中で %2 チャネル・%3 Hz から %4 チャネル・%5 Hz に変わります。</translation>
    </message>
    <message>
        <source>%1 is raw PCM, which does not state its format. Give micmend-cli --raw-rate, --raw-channels and --raw-format, or use File → Import raw PCM.</source>
        <translation>%1 は形式の情報を持たない RAW PCM です。micmend-cli に --raw-rate、--raw-channels、--raw-format を指定するか、ファイル → RAW PCM を読み込む を使ってください。</translation>
    </message>
    <message>
        <source>The name of %1 is not valid UTF-8. Rename it.</source>
        <translation>%1 の名前は有効な UTF-8 ではありません。名前を変更してください。</translation>
    </message>
    <message>
        <source>Another MicMend is writing %1. If none is running, delete %2.</source>
        <translation>別の MicMend が %1 に書き込んでいます。実行中のものがなければ %2 を削除してください。</translation>
    </message>
    <message>
        <source>The split “sessions” has no test clips: each class has one session, and it requires a class with two or more. Add sessions, or use the split “none”.</source>
        <translation>分割「sessions」にテストクリップがありません。各クラスのセッションは 1 件ですが、2 件以上のクラスが必要です。セッションを追加するか、分割「none」を使ってください。</translation>
    </message>
    <message>
        <source>Skipped because the name is not valid UTF-8: %1 (%2). Rename each.</source>
        <translation>名前が有効な UTF-8 ではないためスキップ: %1 件 (%2)。名前を変更してください。</translation>
    </message>
    <message>
        <source>Directories that cannot be read: %1 (%2).</source>
        <translation>読み取れないディレクトリ: %1 件 (%2)。</translation>
    </message>
    <message>
        <source>Skipped because MicMend cannot decode the format: %1 (%2). Convert each with: ffmpeg -i FILE -c:a pcm_f32le -rf64 auto FILE.wav</source>
        <translation>MicMend でデコードできない形式のためスキップ: %1 件 (%2)。次のコマンドで変換してください: ffmpeg -i FILE -c:a pcm_f32le -rf64 auto FILE.wav</translation>
    </message>
    <message>
        <source>Skipped because raw PCM does not state its format: %1 (%2). Open each by itself.</source>
        <translation>RAW PCM は形式の情報を持たないためスキップ: %1 件 (%2)。個別に開いてください。</translation>
    </message>
    <message>
        <source>The class could be any of: %1. Give its column the heading “class”.</source>
        <translation>クラスは次のいずれにも解釈できます: %1。該当する列に見出し「class」を付けてください。</translation>
    </message>
    <message>
        <source>%1 has a lossy encoding, so %2 is a 32-bit floating-point WAV file.</source>
        <translation>%1 は非可逆圧縮のため、%2 は 32 ビット浮動小数点の WAV ファイルです。</translation>
    </message>
    <message>
        <source>The format of %1 cannot hold its repair, so %2 is a WAV file at %3 Hz.</source>
        <translation>%1 の形式には修復結果を格納できないため、%2 は %3 Hz の WAV ファイルです。</translation>
    </message>
    <message>
        <source>%1 does not keep the metadata of %2, since it is not a copy of one whole file in the same container.</source>
        <translation>%1 は単一ファイル全体を同じコンテナーで複製したものではないため、%2 のメタデータを保持しません。</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>The channel column has %1, but “%2” names channel %3.</source>
        <translation>チャンネル列は %1 ですが、「%2」はチャンネル %3 を指しています。</translation>
    </message>
    <message>
        <source>The channel is 0; channels count from 1.</source>
        <translation>チャンネルが 0 です。チャンネルは 1 から数えます。</translation>
    </message>
    <message>
        <source>The headings “%1” and “%2” name the same column. Rename one of them.</source>
        <translation>見出し「%1」と「%2」は同じ列を指しています。どちらかの名前を変更してください。</translation>
    </message>
    <message>
        <source>The headings are “%1”; expected “start” and “end” or “duration”, in seconds.</source>
        <translation>見出しは「%1」です。秒単位の「start」と、「end」または「duration」が必要です。</translation>
    </message>
    <message>
        <source>The row starts with three numbers; expected the start, the end and a text. For other columns, add headings such as “channel”, “start” and “end”.</source>
        <translation>行が 3 つの数値で始まっています。開始、終了、テキストが必要です。ほかの列構成には「channel」「start」「end」などの見出しを追加してください。</translation>
    </message>
    <message>
        <source>The row has %1 cells, but there are %2 headings.</source>
        <translation>行のセルは %1 個ですが、見出しは %2 個です。</translation>
    </message>
    <message>
        <source>Spaces do not delimit these columns. Separate them with tabs or commas.</source>
        <translation>これらの列は空白では区切れません。タブまたはカンマで区切ってください。</translation>
    </message>
    <message>
        <source>The table lists both “%1” and “%2”; expected the faults of one recording.</source>
        <translation>表に「%1」と「%2」の両方があります。1 つの録音の故障だけを記載してください。</translation>
    </message>
    <message>
        <source>The range to measure is samples %1 to %2; expected part of 0 to %3.</source>
        <translation>測定範囲はサンプル %1～%2 です。0～%3 の一部である必要があります。</translation>
    </message>
    <message>
        <source>The reference channel is %1; expected 1 to %2.</source>
        <translation>基準チャンネルは %1 です。1～%2 である必要があります。</translation>
    </message>
    <message>
        <source>The window length is %1; expected a power of two from %2.</source>
        <translation>窓長は %1 です。%2 以上の 2 のべき乗である必要があります。</translation>
    </message>
    <message>
        <source>%1, the user’s own model, version %2</source>
        <translation>%1（ユーザー独自のモデル、バージョン %2）</translation>
    </message>
    <message>
        <source>Only to reconstruct its input, as by Shiroma et al. Nothing corrects an estimate that drifts, so further iterations can over-recover strongly.</source>
        <translation>Shiroma らと同じく、入力の再構成のみ。ずれていく推定値を補正しないため、反復を続けると過剰復元が大きくなることがあります。</translation>
    </message>
    <message>
        <source>To reconstruct its input while one channel&apos;s level is perturbed by %1 dB, unlike Shiroma et al. It learns to pull a drifting estimate back, which limits over-recovery.</source>
        <translation>Shiroma らとは異なり、1 チャンネルのレベルに %1 dB の摂動を加えた入力の再構成。ずれていく推定値を引き戻すことを学習するため、過剰復元が抑えられます。</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>学習目標</translation>
    </message>
    <message>
        <source>Cannot start the Python interpreter “%1”: %2. Specify another with --python.</source>
        <translation>Python インタープリター「%1」を起動できません: %2。--python で別のものを指定してください。</translation>
    </message>
    <message>
        <source>The model %1 failed. %2</source>
        <translation>モデル %1 でエラーが発生しました。%2</translation>
    </message>
    <message>
        <source>The model %1 crashed.</source>
        <translation>モデル %1 がクラッシュしました。</translation>
    </message>
    <message>
        <source>The model %1 ended with exit code %2.</source>
        <translation>モデル %1 は終了コード %2 で終了しました。</translation>
    </message>
    <message>
        <source>The model %1 did not respond within %2 s. If it is only slow, raise --model-timeout.</source>
        <translation>モデル %1 が %2 秒以内に応答しませんでした。遅いだけの場合は --model-timeout を大きくしてください。</translation>
    </message>
    <message>
        <source>Tensors that the architecture %1 does not have: %2 (%3).</source>
        <translation>アーキテクチャ %1 にないテンソル: %2 個 (%3)。</translation>
    </message>
    <message>
        <source>The tensor “%1” occurs twice, with different prefixes.</source>
        <translation>テンソル「%1」が異なる接頭辞で 2 回現れます。</translation>
    </message>
    <message>
        <source>The tensor “%1” is missing.</source>
        <translation>テンソル「%1」がありません。</translation>
    </message>
    <message>
        <source>The model %1 is a function of the Python program that ran this study. Save it in a .py file, and select that file.</source>
        <translation>モデル %1 は、この評価を実行した Python プログラムの関数です。.py ファイルに保存して、そのファイルを選択してください。</translation>
    </message>
    <message>
        <source>The model is “%1”; the method user requires a .py or .onnx file.</source>
        <translation>モデルは「%1」です。手法 user には .py または .onnx ファイルが必要です。</translation>
    </message>
    <message>
        <source>%1 is a recovery method; expected a classifier.</source>
        <translation>%1 は復元手法です。分類器が必要です。</translation>
    </message>
    <message>
        <source>%1 is a classifier; expected a recovery method.</source>
        <translation>%1 は分類器です。復元手法が必要です。</translation>
    </message>
    <message>
        <source>The tensor “%1” has dtype “%2”; expected F32, F16, BF16, F64 or I64.</source>
        <translation>テンソル「%1」の dtype は「%2」です。F32、F16、BF16、F64、I64 のいずれかが必要です。</translation>
    </message>
    <message>
        <source>Your own model</source>
        <translation>独自のモデル</translation>
    </message>
    <message>
        <source>A function in a .py file, or an .onnx file, which your own Python runs.</source>
        <translation>.py ファイル内の関数、または .onnx ファイルです。お使いの Python で実行されます。</translation>
    </message>
    <message>
        <source>The method is %1; %2 requires the method user.</source>
        <translation>手法は %1 です。%2 には手法 user が必要です。</translation>
    </message>
    <message>
        <source>The other channels predict too little of this one to measure its frequency response.</source>
        <translation>他のチャンネルからこのチャンネルをほとんど予測できないため、周波数特性を測定できません。</translation>
    </message>
    <message>
        <source>The row has more than three coordinates. Add the headings x, y and z.</source>
        <translation>行に座標が 4 つ以上あります。見出し x、y、z を追加してください。</translation>
    </message>
    <message>
        <source>The row has %1 cells, but the first has %2.</source>
        <translation>行のセルは %1 個ですが、最初の行は %2 個です。</translation>
    </message>
    <message>
        <source>The headings are “%1”; expected x, y and z, in m, cm or mm.</source>
        <translation>見出しは「%1」です。m、cm、mm 単位の x、y、z が必要です。</translation>
    </message>
    <message>
        <source>%1: the channel column must hold each number from 1 to %2 once.</source>
        <translation>%1: チャンネル列には 1 から %2 までの各番号が 1 回ずつ必要です。</translation>
    </message>
    <message>
        <source>%1: column %2 numbers the rows out of order. Sort them, or give the column of channel numbers the heading “channel”.</source>
        <translation>%1: 列 %2 の行番号が順番どおりではありません。行を並べ替えるか、チャンネル番号の列に見出し「channel」を付けてください。</translation>
    </message>
    <message>
        <source>Column %1 is “%2”; expected a coordinate.</source>
        <translation>列 %1 は「%2」です。座標が必要です。</translation>
    </message>
    <message>
        <source>The attribute %1 is “%2”; expected a coordinate in metres.</source>
        <translation>属性 %1 は「%2」です。メートル単位の座標が必要です。</translation>
    </message>
    <message>
        <source>%1 needs a &lt;pos&gt; element with x, y and z for each microphone, as in Acoular.</source>
        <translation>%1 には Acoular と同様、マイクごとに x、y、z を持つ &lt;pos&gt; 要素が必要です。</translation>
    </message>
    <message>
        <source>Over-recovery by iteration %1:</source>
        <translation>反復 %1 までの過剰復元:</translation>
    </message>
    <message>
        <source>No over-recovery on average.</source>
        <translation>平均では過剰復元はありません。</translation>
    </message>
    <message>
        <source>Macro F1 falls by %1 points after iteration %2.</source>
        <translation>マクロF1 は反復 %2 の後で %1 ポイント低下します。</translation>
    </message>
    <message>
        <source>True MSE rises from %1 to %2 dB² after iteration %3.</source>
        <translation>真の MSE は反復 %3 の後で %1 から %2 dB² に増加します。</translation>
    </message>
    <message>
        <source>%L1 of %L2 clips end more than %3% above their best MSE.</source>
        <translation>%L2 件中 %L1 件のクリップが、最良の MSE を %3% より多く上回って終わります。</translation>
    </message>
    <message>
        <source>Clip %1: %2</source>
        <translation>クリップ %1: %2</translation>
    </message>
    <message>
        <source>The data set no longer has the clip “%1”.</source>
        <translation>データセットにクリップ「%1」がありません。</translation>
    </message>
    <message>
        <source>%1 holds an unfinished study with other settings or audio (faults: %2; method: %3; finished clips: %4). Repeat its command to resume it, or add --force to discard it.</source>
        <translation>%1 には設定または音声が異なる未完了の評価があります (故障: %2、手法: %3、完了したクリップ: %4)。再開するにはそのコマンドを繰り返し、破棄するには --force を付けてください。</translation>
    </message>
    <message>
        <source>The study header has %1 clips and %2 iterations; expected at least 1 clip and 0 to %3 iterations.</source>
        <translation>評価のヘッダーはクリップ %1 個、反復 %2 回です。クリップ 1 個以上、反復 0〜%3 回が必要です。</translation>
    </message>
    <message>
        <source>The study has %1 classes; with %2 iterations, the limit is %3.</source>
        <translation>評価のクラスは %1 個です。反復 %2 回での上限は %3 個です。</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（シミュレーション）</translation>
    </message>
    <message>
        <source>Not changed</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>%1 (synthesized)</source>
        <translation>%1（合成）</translation>
    </message>
    <message>
        <source>Timecode</source>
        <translation>タイムコード</translation>
    </message>
    <message>
        <source>The pictures show the %1 longest faults, modified ones first.</source>
        <translation>図は、変更したものを優先して、長い順に %1 件の故障を示します。</translation>
    </message>
    <message>
        <source>This take could not be processed. %1</source>
        <translation>このテイクは処理できませんでした。%1</translation>
    </message>
    <message>
        <source>not processed</source>
        <translation>未処理</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>テイク</translation>
    </message>
    <message>
        <source>Advisories</source>
        <translation>注意事項</translation>
    </message>
    <message>
        <source>Microphone faults in %1</source>
        <translation>%1 のマイクの故障</translation>
    </message>
    <message>
        <source>Takes with faults: %1 of %2. Faults: %3, of which repaired: %4.</source>
        <translation>故障のあるテイク: %2 件中 %1 件。故障: %3 件、うち修復済み: %4 件。</translation>
    </message>
    <message>
        <source>Takes that could not be processed: %1.</source>
        <translation>処理できなかったテイク: %1 件。</translation>
    </message>
    <message>
        <source>The original files are unchanged. An advisory is a difference between channels that may be intended.</source>
        <translation>元のファイルは変更されていません。注意事項とは、意図的な可能性のあるチャンネル間の違いです。</translation>
    </message>
    <message>
        <source>In the repaired copies, only the listed faults are modified. Synthesized audio is predicted from the other channels, and is not a measurement. The expected signal-to-noise ratio (SNR), before and after, is estimated by repairing the same fault in healthy audio.</source>
        <translation>修復済みのコピーでは、記載した故障だけを変更しています。合成した音声は他のチャンネルから予測したもので、測定値ではありません。修復前後の予想 SN 比（SNR）は、正常な音声で同じ故障を修復して推定しています。</translation>
    </message>
    <message>
        <source>Before repair</source>
        <translation>修復前</translation>
    </message>
    <message>
        <source>After repair</source>
        <translation>修復後</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>周波数 (Hz)</translation>
    </message>
    <message>
        <source>each band’s best iteration</source>
        <translation>帯域ごとの最良反復</translation>
    </message>
    <message>
        <source>each clip’s best iteration</source>
        <translation>クリップごとの最良反復</translation>
    </message>
</context>
<context>
    <name>micmend::AlgorithmList</name>
    <message>
        <source>not validated</source>
        <translation>未検証</translation>
    </message>
</context>
<context>
    <name>micmend::AnalysisController</name>
    <message>
        <source>Press H to set a reference</source>
        <translation>H キーで比較基準に設定</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
</context>
<context>
    <name>micmend::AppState</name>
    <message>
        <source>There is no sound device, so nothing can be played.</source>
        <translation>サウンドデバイスがないため、再生できません。</translation>
    </message>
    <message>
        <source>The demo is shown instead. The annotations and studies are kept.</source>
        <translation>代わりにデモを表示します。注釈と評価は保持されます。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>初期化</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 を開く</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>%1 に切り替え</translation>
    </message>
</context>
<context>
    <name>micmend::AppStateLoader</name>
    <message>
        <source>Open %1</source>
        <translation>%1 を開く</translation>
    </message>
</context>
<context>
    <name>micmend::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>詳細…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
</context>
<context>
    <name>micmend::ChannelSpectrogramsWidget</name>
    <message>
        <source>Restore channel %1</source>
        <translation>チャネル %1 を元に戻す</translation>
    </message>
    <message>
        <source>Fail channel %1</source>
        <translation>チャネル %1 を故障にする</translation>
    </message>
    <message>
        <source>Spectrograms</source>
        <translation>スペクトログラム</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Enter adds a fault over this segment, and Esc clears the selection.</source>
        <translation>Enter でこの区間を故障にし、Esc で選択を解除します。</translation>
    </message>
    <message>
        <source>RECOVERED</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>OUTPUT</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>REFERENCE</source>
        <translation>比較基準</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fail %1–%2 s</source>
        <translation>故障 %1–%2 s</translation>
    </message>
    <message>
        <source>%1: recovered</source>
        <translation>%1: 復元後</translation>
    </message>
</context>
<context>
    <name>micmend::ClassMapDialog</name>
    <message>
        <source>Map classes</source>
        <translation>クラスの対応付け</translation>
    </message>
    <message>
        <source>Choose or type the model’s name for each of your classes. Classes with the same name are merged. Your files are not changed.</source>
        <translation>各クラスについて、モデル側の名前を選択または入力してください。同じ名前のクラスは統合されます。ファイルは変更されません。</translation>
    </message>
    <message>
        <source>Map classes…</source>
        <translation>対応付け…</translation>
    </message>
    <message>
        <source>Rename this data set’s classes to those of a model.</source>
        <translation>このデータセットのクラス名をモデルのクラス名に変更します。</translation>
    </message>
</context>
<context>
    <name>micmend::ClassifierPanel</name>
    <message>
        <source>Classifier</source>
        <translation>分類器</translation>
    </message>
    <message>
        <source>Class probabilities</source>
        <translation>クラス確率</translation>
    </message>
    <message>
        <source>Class probabilities for the clean audio, the audio as it failed, and the current iteration. “Skipped” leaves the failed channel out. The true class is underlined.</source>
        <translation>原音、故障したままの音、現在の反復それぞれのクラス確率です。「除外」は故障チャネルを使わない場合です。真のクラスには下線が付きます。</translation>
    </message>
    <message>
        <source>Change the classifier</source>
        <translation>分類器の変更</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>原音</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>recovered</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Predicts the activity. All but convmixer and kernel-ridge compute their own features, so they receive a recovered channel as resynthesised audio.</source>
        <translation>行動を予測します。convmixer と kernel-ridge 以外は独自の特徴量を使うため、復元したチャネルは再合成音として入力されます。</translation>
    </message>
</context>
<context>
    <name>micmend::ClassifierStatusPanel</name>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop fitting kernel-ridge.</source>
        <translation>kernel-ridge の学習を中止します。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Fit kernel-ridge on this data set’s labels.</source>
        <translation>このデータセットのラベルで kernel-ridge を学習します。</translation>
    </message>
    <message>
        <source>Switch between the fitted classifier and the bundled one.</source>
        <translation>学習した分類器と同梱の分類器を切り替えます。</translation>
    </message>
    <message>
        <source>Change the classifier</source>
        <translation>分類器の変更</translation>
    </message>
    <message>
        <source>Until it is fitted, the clip is classified by the bundled %1.</source>
        <translation>学習が終わるまでは、同梱の %1 がクリップを分類します。</translation>
    </message>
    <message>
        <source>The bundled classifiers know only a simulated home.</source>
        <translation>同梱の分類器はシミュレーションの住宅でしか学習していません。</translation>
    </message>
    <message>
        <source>Fitting kernel-ridge on your labels.</source>
        <translation>お手元のラベルで kernel-ridge を学習しています。</translation>
    </message>
    <message>
        <source>The fit was canceled.</source>
        <translation>学習は中止されました。</translation>
    </message>
    <message>
        <source>kernel-ridge classifies the clips of %1. This recording is classified by the bundled %2.</source>
        <translation>kernel-ridge は %1 のクリップを分類します。この録音は同梱の %2 が分類します。</translation>
    </message>
    <message>
        <source>Fitted on your labels, never on a clip’s own session: macro F1 %1.</source>
        <translation>お手元のラベルで学習済み (クリップ自身のセッションは除外): マクロ F1 %1。</translation>
    </message>
    <message>
        <source>%1 knows only a simulated home, so its scores on this data set may mislead.</source>
        <translation>%1 はシミュレーションの住宅でしか学習していないため、このデータセットでのスコアは誤解を招く可能性があります。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 を使用</translation>
    </message>
</context>
<context>
    <name>micmend::ClassifiersPage</name>
    <message>
        <source>Layout</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>The classifiers’ confusion matrices</source>
        <translation>各分類器の混同行列</translation>
    </message>
    <message>
        <source>The classifiers’ F1 by class</source>
        <translation>各分類器のクラス別 F1</translation>
    </message>
    <message>
        <source>Each on the validation sessions of its own training data: %1.</source>
        <translation>それぞれの学習データの検証セッションでの結果です: %1。</translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation>F1 (%)</translation>
    </message>
    <message>
        <source>Macro</source>
        <translation>マクロ</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Compare on the open data set</source>
        <translation>開いているデータセットで比較</translation>
    </message>
    <message>
        <source>Study it with each classifier, under the current simulated faults, method and split.</source>
        <translation>現在の模擬故障、手法、分割を使い、各分類器で評価します。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop the comparison.</source>
        <translation>比較を中止します。</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>原音</translation>
    </message>
    <message>
        <source>Unrecovered</source>
        <translation>未復元</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>復元後</translation>
    </message>
</context>
<context>
    <name>micmend::ClipBrowser</name>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>時刻へ移動</translation>
    </message>
    <message>
        <source>Opens ten minutes from this wall-clock time, across the files.</source>
        <translation>この時刻から 10 分間を、ファイルをまたいで開きます。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>%L1 clips from %2.</source>
        <translation>%2 の %L1 クリップ。</translation>
    </message>
    <message>
        <source>%L1 missing…</source>
        <translation>欠落 %L1 件…</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>全クラス</translation>
    </message>
    <message>
        <source>Listed but absent</source>
        <translation>記載のみで欠落</translation>
    </message>
    <message>
        <source>Missing from the data set</source>
        <translation>データセットの欠落</translation>
    </message>
</context>
<context>
    <name>micmend::ClipPicker</name>
    <message>
        <source>Clip</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Opens another clip, with the same simulated faults.</source>
        <translation>同じ模擬故障のまま、別のクリップを開きます。</translation>
    </message>
    <message>
        <source>Choose a clip</source>
        <translation>クリップを選択</translation>
    </message>
</context>
<context>
    <name>micmend::ComparisonPanel</name>
    <message>
        <source>Ground truth, estimate and error</source>
        <translation>正解、推定値、誤差</translation>
    </message>
    <message>
        <source>What the panes show</source>
        <translation>ペインの表示内容</translation>
    </message>
    <message>
        <source>Enlarge the panes (I)</source>
        <translation>ペインを拡大 (I)</translation>
    </message>
    <message>
        <source>What the panes show. M shows the next.</source>
        <translation>ペインの表示内容です。M キーで次に切り替えます。</translation>
    </message>
    <message>
        <source>Set as reference</source>
        <translation>比較基準に設定</translation>
    </message>
    <message>
        <source>Set this method and iteration as the reference for comparisons (H). X then toggles A/B.</source>
        <translation>この手法と反復を比較基準に設定します (H)。X キーで A/B を切り替えます。</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>推定値</translation>
    </message>
</context>
<context>
    <name>micmend::ConfusionComparisonWidget</name>
    <message>
        <source>First condition</source>
        <translation>条件 1</translation>
    </message>
    <message>
        <source>Second condition</source>
        <translation>条件 2</translation>
    </message>
    <message>
        <source>What the cells show</source>
        <translation>セルの表示内容</translation>
    </message>
    <message>
        <source>Confusion matrices</source>
        <translation>混同行列</translation>
    </message>
    <message>
        <source>Recall is the fraction of a class’s clips that are predicted correctly. Precision is the fraction of the predictions of that class that are correct.</source>
        <translation>再現率は、あるクラスのクリップのうち正しく予測された割合です。適合率は、そのクラスと予測されたうち正しかった割合です。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
</context>
<context>
    <name>micmend::ConfusionView</name>
    <message>
        <source>Macro F1 %1</source>
        <translation>マクロF1 %1</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>行列</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>正解クラス</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>予測クラス</translation>
    </message>
    <message>
        <source>True class %1, predicted %2: %3</source>
        <translation>正解クラス %1、予測クラス %2: %3</translation>
    </message>
</context>
<context>
    <name>micmend::DatasetControls</name>
    <message>
        <source>Layout of the data set</source>
        <translation>データセットの配置</translation>
    </message>
    <message>
        <source>Array: each node’s microphones are a clip. Distributed: the nodes’ first microphones are one clip.</source>
        <translation>アレイ: 各ノードのマイクを 1 クリップとします。分散: 各ノードの最初のマイクをまとめて 1 クリップとします。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>The nodes to use, in the order of the channels. This data set has %1.</source>
        <translation>使用するノードをチャネル順に指定します。このデータセットのノードは %1 です。</translation>
    </message>
</context>
<context>
    <name>micmend::DatasetStore</name>
    <message>
        <source>Demo set</source>
        <translation>デモセット</translation>
    </message>
</context>
<context>
    <name>micmend::DiagnosticsTabWidget</name>
    <message>
        <source>Class probability over the iterations</source>
        <translation>クラス確率の推移</translation>
    </message>
    <message>
        <source>Error per band over the iterations</source>
        <translation>帯域別誤差の推移</translation>
    </message>
    <message>
        <source>Missing and spurious sounds</source>
        <translation>欠落した音と偽の音</translation>
    </message>
    <message>
        <source>Spatial spectrum</source>
        <translation>空間スペクトル</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>The class probabilities at each iteration. Triangles mark the iterations at which the prediction changes.</source>
        <translation>各反復でのクラス確率です。三角形は予測が変化する反復を示します。</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>帯域</translation>
    </message>
    <message>
        <source>Each band’s RMS error relative to iteration 0. Blue bands have improved, and red ones are over-recovered.</source>
        <translation>反復 0 を基準とした各帯域の RMS 誤差です。青は改善した帯域、赤は過剰復元の帯域です。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Sounds that are in the ground truth but not in the estimate, or the reverse. Select one to show it.</source>
        <translation>正解にあって推定値にない音、またはその逆の音です。選択するとその位置を表示します。</translation>
    </message>
    <message>
        <source>Hold-out validation</source>
        <translation>ホールドアウト検証</translation>
    </message>
    <message>
        <source>Each method recovers healthy audio that is held out, so no ground truth is required.</source>
        <translation>ホールドアウトした正常な音を各手法で復元します。正解は不要です。</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The MUSIC spatial spectrum: power by direction. 0° points along the array toward its last channel.</source>
        <translation>MUSIC 空間スペクトル (方向ごとのパワー) です。0° はアレイに沿って最後のチャネルを向く方向です。</translation>
    </message>
    <message>
        <source>No missing or spurious sound at iteration %1.</source>
        <translation>反復 %1 には、欠落した音も偽の音もありません。</translation>
    </message>
    <message>
        <source>At iteration %1. Select a region, or drag over a pane above.</source>
        <translation>反復 %1 の結果です。領域を選ぶか、上の図でドラッグしてください。</translation>
    </message>
    <message>
        <source>Causes of the error over the iterations</source>
        <translation>反復ごとの誤差の要因</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>要因</translation>
    </message>
    <message>
        <source>The true MSE in three parts: wrong mean levels of the bands, lost contrast between loud and quiet moments, and the rest. Drift is the error of the same loop when it starts from the ground truth.</source>
        <translation>真の MSE を、各帯域の平均レベルのずれ、音の大小のコントラスト低下、残りの 3 つに分けます。ドリフトは、同じループを正解から始めたときの誤差です。</translation>
    </message>
</context>
<context>
    <name>micmend::ExportDialog</name>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>PNG scale</source>
        <translation>PNG 倍率</translation>
    </message>
    <message>
        <source>Export a plot or table</source>
        <translation>プロットや表の書き出し</translation>
    </message>
    <message>
        <source>Every iteration, as numbered frames</source>
        <translation>全反復を連番画像にする</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>A PNG will be %1 × %2 pixels, and an SVG or PDF %3 × %4 mm.</source>
        <translation>PNG は %1 × %2 ピクセル、SVG と PDF は %3 × %4 mm になります。</translation>
    </message>
    <message>
        <source>A table, saved as CSV</source>
        <translation>表 (CSV で保存)</translation>
    </message>
    <message>
        <source>Item to export</source>
        <translation>エクスポート対象</translation>
    </message>
    <message>
        <source>Specify a new directory for the frames</source>
        <translation>フレーム用の新しいディレクトリを指定</translation>
    </message>
    <message>
        <source>Page format</source>
        <translation>ページ形式</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>画面と同じ</translation>
    </message>
    <message>
        <source>One column (85 mm)</source>
        <translation>1 段 (85 mm)</translation>
    </message>
    <message>
        <source>Two columns (175 mm)</source>
        <translation>2 段抜き (175 mm)</translation>
    </message>
    <message>
        <source>Slides (16:9)</source>
        <translation>スライド (16:9)</translation>
    </message>
</context>
<context>
    <name>micmend::Exporter</name>
    <message>
        <source>Another export is still running.</source>
        <translation>別の書き出しがまだ実行中です。</translation>
    </message>
    <message>
        <source>No fault in view</source>
        <translation>表示内に故障なし</translation>
    </message>
    <message>
        <source>There is no fault to repair.</source>
        <translation>修復する故障がありません。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>The recovery is not ready yet.</source>
        <translation>復元がまだ完了していません。</translation>
    </message>
    <message>
        <source>No recording is open.</source>
        <translation>録音が開かれていません。</translation>
    </message>
    <message>
        <source>A command or report requires the Recording tab, or the Study tab with a study result.</source>
        <translation>コマンドやレポートには、録音タブ、または評価結果のある評価タブが必要です。</translation>
    </message>
    <message>
        <source>The directory %1 is not empty. Specify a new directory.</source>
        <translation>ディレクトリ %1 は空ではありません。新しいディレクトリを指定してください。</translation>
    </message>
    <message>
        <source>This export requires a finished study.</source>
        <translation>このエクスポートには完了した評価が必要です。</translation>
    </message>
    <message>
        <source>This export requires the Recording tab.</source>
        <translation>このエクスポートには「録音」タブが必要です。</translation>
    </message>
</context>
<context>
    <name>micmend::FaultEditor</name>
    <message>
        <source>Fail channel %1</source>
        <translation>チャネル %1 を故障にする</translation>
    </message>
    <message>
        <source>Restore channel %1</source>
        <translation>チャネル %1 を元に戻す</translation>
    </message>
    <message>
        <source>Import faults</source>
        <translation>故障の読み込み</translation>
    </message>
    <message>
        <source>Change the geometry</source>
        <translation>マイク配置を変更</translation>
    </message>
</context>
<context>
    <name>micmend::FaultInspector</name>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Exports repair only accepted and marked faults (Enter).</source>
        <translation>エクスポートでは承認・マークした故障のみ修復されます (Enter)。</translation>
    </message>
    <message>
        <source>Exports leave it as it is (Delete).</source>
        <translation>エクスポートではそのまま残ります (Delete)。</translation>
    </message>
    <message>
        <source>Expected SNR</source>
        <translation>予想 SNR</translation>
    </message>
    <message>
        <source>Before and after each repair. It comes from hold-out validation, which injects the same fault into healthy audio nearby.</source>
        <translation>各修復の前と後の値です。近くの正常な音声に同じ故障を加えるホールドアウト検証で求めます。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Mark as a fault</source>
        <translation>故障としてマーク</translation>
    </message>
    <message>
        <source>Channel %1: %2</source>
        <translation>チャネル %1: %2</translation>
    </message>
    <message>
        <source>%L1 ranges, %2 in all</source>
        <translation>%L1 区間、合計 %2</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Diagnosis: %1.</source>
        <translation>診断: %1。</translation>
    </message>
    <message>
        <source>The automatic choice is “%1”.</source>
        <translation>自動選択は「%1」です。</translation>
    </message>
    <message>
        <source>Selection in channel %1</source>
        <translation>チャネル %1 の選択範囲</translation>
    </message>
    <message>
        <source>Space plays it, Z zooms to it, and the pages below measure it.</source>
        <translation>Space で再生、Z でズームし、下のページで測定できます。</translation>
    </message>
    <message>
        <source>Faults to review: %1</source>
        <translation>未確認の故障: %1 件</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>未確認の故障はありません</translation>
    </message>
    <message>
        <source>Checking the channels…</source>
        <translation>チャネルを検査中…</translation>
    </message>
    <message>
        <source>Select a fault in the table, or step through them with the comma and full stop keys.</source>
        <translation>表で故障を選ぶか、カンマとピリオドのキーで順に移動します。</translation>
    </message>
    <message>
        <source>To mark one that was missed, drag over its channel and press Enter.</source>
        <translation>見逃された故障をマークするには、チャネル上をドラッグして Enter を押します。</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%2 から %1</translation>
    </message>
</context>
<context>
    <name>micmend::FaultPanel</name>
    <message>
        <source>Kind of fault</source>
        <translation>故障の種類</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Mark a real fault</source>
        <translation>実故障をマーク</translation>
    </message>
    <message>
        <source>Simulate: %1</source>
        <translation>模擬: %1</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Checking the channels…</source>
        <translation>チャネルを検査中…</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Change the kind of fault</source>
        <translation>故障の種類の変更</translation>
    </message>
    <message>
        <source>Remove a fault</source>
        <translation>故障の削除</translation>
    </message>
    <message>
        <source>Write a note on fault %1</source>
        <translation>故障 %1 のメモの記入</translation>
    </message>
    <message>
        <source>Click a channel’s number to fail it.</source>
        <translation>チャネル番号をクリックで故障にします。</translation>
    </message>
    <message>
        <source>A marked fault is real, so it has no ground truth. A simulated fault is injected into healthy audio, which is its ground truth.
This applies to the selected fault and to new ones.</source>
        <translation>マークした故障は実際の故障なので、正解はありません。模擬故障は正常な音に注入され、元の音が正解になります。
この設定は、選択中の故障と新しい故障に適用されます。</translation>
    </message>
    <message>
        <source>No fault detected.</source>
        <translation>故障は検出されませんでした。</translation>
    </message>
    <message>
        <source>Or drag over a segment.</source>
        <translation>区間をドラッグすることもできます。</translation>
    </message>
    <message>
        <source>Accept a detected fault</source>
        <translation>検出された故障の承認</translation>
    </message>
    <message>
        <source>Reject a detected fault</source>
        <translation>検出された故障の却下</translation>
    </message>
</context>
<context>
    <name>micmend::FaultReview</name>
    <message>
        <source>Accept a detected fault</source>
        <translation>検出された故障の承認</translation>
    </message>
    <message>
        <source>Mark a fault</source>
        <translation>故障のマーク</translation>
    </message>
    <message>
        <source>Accept all detected faults</source>
        <translation>検出された故障をすべて承認</translation>
    </message>
    <message>
        <source>Reject a detected fault</source>
        <translation>検出された故障の却下</translation>
    </message>
    <message>
        <source>Remove a fault</source>
        <translation>故障の削除</translation>
    </message>
    <message>
        <source>Change the repair algorithm</source>
        <translation>修復アルゴリズムを変更</translation>
    </message>
    <message>
        <source>Write a note on fault %1</source>
        <translation>故障 %1 のメモの記入</translation>
    </message>
</context>
<context>
    <name>micmend::FaultSettingsPanel</name>
    <message>
        <source>Kind of marked fault</source>
        <translation>マークした故障の種類</translation>
    </message>
    <message>
        <source>Start of the fault</source>
        <translation>故障の開始</translation>
    </message>
    <message>
        <source>End of the fault</source>
        <translation>故障の終了</translation>
    </message>
    <message>
        <source>Source channel</source>
        <translation>元のチャンネル</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>An unknown kind is diagnosed from the audio.</source>
        <translation>種類が不明な場合は音声から診断します。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>区間</translation>
    </message>
    <message>
        <source>Change the kind of fault</source>
        <translation>故障の種類の変更</translation>
    </message>
    <message>
        <source>Change the start of fault %1</source>
        <translation>故障 %1 の開始を変更</translation>
    </message>
    <message>
        <source>Change the end of fault %1</source>
        <translation>故障 %1 の終了を変更</translation>
    </message>
    <message>
        <source>Change the source channel</source>
        <translation>元のチャンネルを変更</translation>
    </message>
    <message>
        <source>Change “%1” of fault %2</source>
        <translation>故障 %2 の「%1」を変更</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>micmend::FaultTable</name>
    <message>
        <source>Faults and advisories</source>
        <translation>故障と注意事項</translation>
    </message>
    <message>
        <source>Planning the repair…</source>
        <translation>修復を計画中…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>No fault detected.</source>
        <translation>故障は検出されませんでした。</translation>
    </message>
    <message>
        <source>Checking the channels…</source>
        <translation>チャネルを検査中…</translation>
    </message>
</context>
<context>
    <name>micmend::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Save the workspace</source>
        <translation>ワークスペースを保存</translation>
    </message>
    <message>
        <source>Save the workspace as…</source>
        <translation>ワークスペースに名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save the study…</source>
        <translation>評価を保存…</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>評価を保存</translation>
    </message>
    <message>
        <source>Studies (*%1)</source>
        <translation>評価 (*%1)</translation>
    </message>
    <message>
        <source>Import faults from labels…</source>
        <translation>ラベルから故障を読み込む…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Copy the command for this tab</source>
        <translation>このタブのコマンドをコピー</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open a data set…</source>
        <translation>データセットを開く…</translation>
    </message>
    <message>
        <source>Open a data set</source>
        <translation>データセットを開く</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近使った項目</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>デモを開く</translation>
    </message>
    <message>
        <source>Choose the data set’s labels…</source>
        <translation>データセットのラベルを選択…</translation>
    </message>
    <message>
        <source>Choose the array’s geometry…</source>
        <translation>アレイのマイク座標を選択…</translation>
    </message>
    <message>
        <source>Log-mel features (*.npy)</source>
        <translation>対数メル特徴量 (*.npy)</translation>
    </message>
    <message>
        <source>Repaired audio</source>
        <translation>修復した音声</translation>
    </message>
    <message>
        <source>Repaired with the method and iteration shown</source>
        <translation>表示中の手法と反復で修復</translation>
    </message>
    <message>
        <source>Faults as labels</source>
        <translation>故障のラベル</translation>
    </message>
    <message>
        <source>Audacity labels (*.txt)</source>
        <translation>Audacity ラベル (*.txt)</translation>
    </message>
    <message>
        <source>A plot or table…</source>
        <translation>プロットまたは表…</translation>
    </message>
    <message>
        <source>Frames for slides…</source>
        <translation>スライド用の連番画像…</translation>
    </message>
    <message>
        <source>Report of this tab</source>
        <translation>このタブのレポート</translation>
    </message>
    <message>
        <source>Open one file, or one mono file a channel</source>
        <translation>ファイルを 1 つ、またはチャネルごとのモノラルファイルを開く</translation>
    </message>
    <message>
        <source>Choose the labels</source>
        <translation>ラベルを選択</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Import faults from labels</source>
        <translation>ラベルから故障を読み込む</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>コピーしました: %1</translation>
    </message>
    <message>
        <source>Mask of the recovered cells</source>
        <translation>復元セルのマスク</translation>
    </message>
    <message>
        <source>Iteration history of the visible segment</source>
        <translation>表示中の区間の反復履歴</translation>
    </message>
    <message>
        <source>Choose a table of x, y and z in meters, one row per channel</source>
        <translation>x、y、z (メートル) の表を選択 (1 行に 1 チャネル)</translation>
    </message>
    <message>
        <source>Import raw PCM…</source>
        <translation>RAW PCM を読み込む…</translation>
    </message>
    <message>
        <source>Import raw PCM</source>
        <translation>RAW PCM を読み込む</translation>
    </message>
    <message>
        <source>Apply the earlier marks</source>
        <translation>以前のマークを適用</translation>
    </message>
    <message>
        <source>Open a directory of takes…</source>
        <translation>テイクのディレクトリを開く…</translation>
    </message>
    <message>
        <source>Open a directory of takes</source>
        <translation>テイクのディレクトリを開く</translation>
    </message>
    <message>
        <source>Change the method</source>
        <translation>手法の変更</translation>
    </message>
    <message>
        <source>The study’s clips and iterations</source>
        <translation>評価のクリップと反復</translation>
    </message>
    <message>
        <source>The paper’s Figs. 5 to 9 and Table III, into a new directory</source>
        <translation>論文の図 5〜9 と表 III (新しいディレクトリへ)</translation>
    </message>
    <message>
        <source>Audio, workspaces, studies and lessons (%1);;All files (*)</source>
        <translation>音声、ワークスペース、評価、レッスン (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Tables and Acoular files (*.csv *.tsv *.txt *.xml)</source>
        <translation>表と Acoular ファイル (*.csv *.tsv *.txt *.xml)</translation>
    </message>
</context>
<context>
    <name>micmend::FineTuneBanner</name>
    <message>
        <source>Fine-tune the models on this data</source>
        <translation>このデータでモデルを追加学習</translation>
    </message>
    <message>
        <source>A fifth of the sessions are held out for studies. The fine-tuned models replace the bundled ones here.</source>
        <translation>セッションの 5 分の 1 は評価用にホールドアウトされます。ファインチューニングしたモデルが同梱モデルの代わりに使われます。</translation>
    </message>
    <message>
        <source>This is real SINS, and the bundled models were trained on a simulated home.</source>
        <translation>これは SINS の実データですが、同梱モデルは模擬住宅で学習されています。</translation>
    </message>
    <message>
        <source>Fine-tuning requires %1 sessions of one class, to train, validate and test; this data set has at most %2.</source>
        <translation>追加学習には、学習・検証・テスト用に同じクラスのセッションが %1 件必要です。このデータセットでは最大 %2 件です。</translation>
    </message>
</context>
<context>
    <name>micmend::FloorPlanView</name>
    <message>
        <source>desk</source>
        <translation>机</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>TV</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>ソファ</translation>
    </message>
    <message>
        <source>table</source>
        <translation>食卓</translation>
    </message>
    <message>
        <source>kitchen</source>
        <translation>台所</translation>
    </message>
    <message>
        <source>Restore microphone %1</source>
        <translation>マイク %1 を元に戻す</translation>
    </message>
    <message>
        <source>Fail microphone %1</source>
        <translation>マイク %1 を故障にする</translation>
    </message>
    <message>
        <source>Positions are unknown</source>
        <translation>位置は不明です</translation>
    </message>
</context>
<context>
    <name>micmend::HelpBrowser</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
</context>
<context>
    <name>micmend::IterationSlider</name>
    <message>
        <source>Play the iterations (P)</source>
        <translation>反復を再生 (P)</translation>
    </message>
    <message>
        <source>Previous iteration (,)</source>
        <translation>前の反復 (,)</translation>
    </message>
    <message>
        <source>Next iteration (.)</source>
        <translation>次の反復 (.)</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>反復</translation>
    </message>
    <message>
        <source>Iteration 0 is the initial estimate. Each later iteration applies the method once.</source>
        <translation>反復 0 は初期推定値です。以降の各反復で手法を 1 回適用します。</translation>
    </message>
    <message>
        <source>Iteration %1 of %2</source>
        <translation>反復 %1/%2</translation>
    </message>
</context>
<context>
    <name>micmend::LanesView</name>
    <message>
        <source>Waveforms and spectrograms</source>
        <translation>波形とスペクトログラム</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>sample %L1</source>
        <translation>サンプル %L1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>ピーク %1</translation>
    </message>
    <message>
        <source>Time (min:s)</source>
        <translation>時間（分:秒）</translation>
    </message>
    <message>
        <source>Planning the repair…</source>
        <translation>修復を計画中…</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>ソロ</translation>
    </message>
    <message>
        <source>%1 faults</source>
        <translation>故障 %1 件</translation>
    </message>
    <message>
        <source>synthesized</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>repaired</source>
        <translation>修復済み</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（シミュレーション）</translation>
    </message>
</context>
<context>
    <name>micmend::LayerDiagram</name>
    <message>
        <source>input</source>
        <translation>入力</translation>
    </message>
</context>
<context>
    <name>micmend::LessonEditor</name>
    <message>
        <source>Lessons (*%1)</source>
        <translation>レッスン (*%1)</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>更新回数</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>レッスンエディター</translation>
    </message>
    <message>
        <source>What this view shows. {mse} and {prediction} quote its results.</source>
        <translation>この表示の説明です。{mse} と {prediction} は計算結果に置き換わります。</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>省略可</translation>
    </message>
    <message>
        <source>One per line, or none for a typed answer</source>
        <translation>1 行に 1 つ。自由記述なら空欄</translation>
    </message>
    <message>
        <source>Add view</source>
        <translation>表示を追加</translation>
    </message>
    <message>
        <source>Add what the main window shows as a step (Ctrl+L there).</source>
        <translation>メインウィンドウの表示をステップとして追加します（メインウィンドウでは Ctrl+L）。</translation>
    </message>
    <message>
        <source>Replace view</source>
        <translation>表示を置換</translation>
    </message>
    <message>
        <source>Give this step what the main window shows, and keep its text.</source>
        <translation>本文はそのままで、このステップをメインウィンドウの表示に置き換えます。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Run the lesson in the main window, from this step.</source>
        <translation>このステップから、メインウィンドウでレッスンを実行します。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Save the changes to the lesson?</source>
        <translation>レッスンの変更を保存しますか？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>レッスンを開く</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>レッスンを保存</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>The class needs only this file.</source>
        <translation>受講者に必要なのはこのファイルだけです。</translation>
    </message>
    <message>
        <source>Hand it out with %1, at the same relative paths.</source>
        <translation>%1 と一緒に、同じ相対パスで配布してください。</translation>
    </message>
    <message>
        <source>Set up a view in the main window, and add it as a step.</source>
        <translation>メインウィンドウで表示を整え、ステップとして追加してください。</translation>
    </message>
</context>
<context>
    <name>micmend::LevelScaleButton</name>
    <message>
        <source>Automatic range</source>
        <translation>範囲を自動設定</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>コントラスト</translation>
    </message>
    <message>
        <source>dB range and contrast</source>
        <translation>dB 範囲とコントラスト</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>One scale serves all channels and iterations.</source>
        <translation>すべてのチャネルと反復で同じスケールを使います。</translation>
    </message>
</context>
<context>
    <name>micmend::MainMenuBar</name>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Fail or restore</source>
        <translation>故障の設定/解除</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>チャネル %1</translation>
    </message>
    <message>
        <source>Add a fault…</source>
        <translation>故障を追加…</translation>
    </message>
    <message>
        <source>Select the visible segment</source>
        <translation>表示中の区間を選択</translation>
    </message>
    <message>
        <source>Select the visible region</source>
        <translation>表示中の領域を選択</translation>
    </message>
    <message>
        <source>Add a fault over the selected segment</source>
        <translation>選択区間を故障にする</translation>
    </message>
    <message>
        <source>Clear the selection and the region</source>
        <translation>選択と領域を解除</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in on frequency</source>
        <translation>周波数軸を拡大</translation>
    </message>
    <message>
        <source>Zoom out of frequency</source>
        <translation>周波数軸を縮小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前の時間へ</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後の時間へ</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>高域へ</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>低域へ</translation>
    </message>
    <message>
        <source>Next comparison mode</source>
        <translation>次の比較モード</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>システムの既定</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Color map</source>
        <translation>カラーマップ</translation>
    </message>
    <message>
        <source>Grayscale</source>
        <translation>グレースケール</translation>
    </message>
    <message>
        <source>&amp;Recovery</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>Previous iteration</source>
        <translation>前の反復</translation>
    </message>
    <message>
        <source>Next iteration</source>
        <translation>次の反復</translation>
    </message>
    <message>
        <source>Play the iterations</source>
        <translation>反復を再生</translation>
    </message>
    <message>
        <source>Set as reference</source>
        <translation>比較基準に設定</translation>
    </message>
    <message>
        <source>Toggle A/B</source>
        <translation>A/B を切り替え</translation>
    </message>
    <message>
        <source>Clear the reference</source>
        <translation>比較基準を解除</translation>
    </message>
    <message>
        <source>Run the study</source>
        <translation>評価を実行</translation>
    </message>
    <message>
        <source>&amp;Listen</source>
        <translation>試聴(&amp;L)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ再生</translation>
    </message>
    <message>
        <source>Solo the next channel</source>
        <translation>次のチャネルをソロにする</translation>
    </message>
    <message>
        <source>Play the clean signal</source>
        <translation>原音を再生</translation>
    </message>
    <message>
        <source>Play the failed signal</source>
        <translation>故障した信号を再生</translation>
    </message>
    <message>
        <source>Play the recovered signal (resynthesized)</source>
        <translation>復元後の信号を再生 (再合成)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>About MicMend</source>
        <translation>MicMend について</translation>
    </message>
    <message>
        <source>MicMend %1 recovers failed microphone channels. It is free software under the GNU GPL, version 3 or later.</source>
        <translation>MicMend %1 は、故障したマイクロホンのチャネルを復元します。GNU GPL バージョン 3 以降に基づくフリーソフトウェアです。</translation>
    </message>
    <message>
        <source>The German and Japanese texts are model-translated.</source>
        <translation>ドイツ語と日本語のテキストは、AI モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Add a fault</source>
        <translation>故障を追加</translation>
    </message>
    <message>
        <source>Channel and seconds, as in 2@3.5-7. Put a kind in front to simulate it, as in hum:2.</source>
        <translation>2@3.5-7 のように、チャネルと秒を指定します。模擬故障にするには、hum:2 のように種類を前に付けます。</translation>
    </message>
    <message>
        <source>Select a segment or a region</source>
        <translation>区間または領域を選択</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Zoom time</source>
        <translation>時間軸の拡大/縮小</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>Zoom frequency</source>
        <translation>周波数軸の拡大/縮小</translation>
    </message>
    <message>
        <source>Alt+Wheel</source>
        <translation>Alt+ホイール</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>表示範囲の移動</translation>
    </message>
    <message>
        <source>Middle drag</source>
        <translation>中ボタンでドラッグ</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Enlarge the panes</source>
        <translation>ペインを拡大</translation>
    </message>
    <message>
        <source>Python interpreter…</source>
        <translation>Python インタープリター…</translation>
    </message>
</context>
<context>
    <name>micmend::MainWindow</name>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 が見つかりません。</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書出し…</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>%1 を再読み込みしました。</translation>
    </message>
    <message>
        <source>Save the answers to the lesson’s questions?</source>
        <translation>レッスンの回答を保存しますか？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>micmend::MeasurementTabs</name>
    <message>
        <source>Channel to compare</source>
        <translation>比較するチャンネル</translation>
    </message>
    <message>
        <source>Reference channel</source>
        <translation>基準チャンネル</translation>
    </message>
    <message>
        <source>Window length of the spectra</source>
        <translation>スペクトルの窓長</translation>
    </message>
    <message>
        <source>0 dBFS is</source>
        <translation>0 dBFS =</translation>
    </message>
    <message>
        <source>Use a calibration</source>
        <translation>校正値を使用</translation>
    </message>
    <message>
        <source>Sound pressure level of 0 dBFS</source>
        <translation>0 dBFS の音圧レベル</translation>
    </message>
    <message>
        <source>Levels of each channel</source>
        <translation>各チャンネルのレベル</translation>
    </message>
    <message>
        <source>Narrow-band spectrum</source>
        <translation>狭帯域スペクトル</translation>
    </message>
    <message>
        <source>Third-octave spectrum</source>
        <translation>1/3 オクターブスペクトル</translation>
    </message>
    <message>
        <source>Coherence with the reference channel</source>
        <translation>基準チャンネルとのコヒーレンス</translation>
    </message>
    <message>
        <source>Delay of each channel</source>
        <translation>各チャンネルの遅延</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>スペクトル</translation>
    </message>
    <message>
        <source>Coherence and delay</source>
        <translation>コヒーレンスと遅延</translation>
    </message>
    <message>
        <source>Your calibration, for all channels: a calibrator&apos;s level in dB SPL minus its level in dBFS.</source>
        <translation>全チャンネル共通の校正値です。校正器の dB SPL でのレベルから dBFS でのレベルを引いた値です。</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窓</translation>
    </message>
    <message>
        <source>No take is open.</source>
        <translation>テイクが開かれていません。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>測定中…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
</context>
<context>
    <name>micmend::MethodPanel</name>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初期値</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The weights that the method uses. The Models tab has their cards.</source>
        <translation>この手法が使う重みです。モデルカードは「モデル」タブにあります。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>反復回数</translation>
    </message>
    <message>
        <source>Array: microphones centimetres apart. Distributed: nodes metres apart. It picks the bundled models.</source>
        <translation>アレイ: マイク間隔が数センチメートル。分散: ノード間隔が数メートル。これに応じて同梱モデルが選ばれます。</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Change the method</source>
        <translation>手法の変更</translation>
    </message>
    <message>
        <source>Change the layout</source>
        <translation>配置の変更</translation>
    </message>
    <message>
        <source>Change the model</source>
        <translation>モデルの変更</translation>
    </message>
    <message>
        <source>Change the iterations</source>
        <translation>反復回数の変更</translation>
    </message>
    <message>
        <source>Change the stopping rule</source>
        <translation>停止規則の変更</translation>
    </message>
    <message>
        <source>The number of iterations to compute and store, regardless of the stopping rule.</source>
        <translation>停止規則にかかわらず、計算して保存する反復の回数です。</translation>
    </message>
    <message>
        <source>Stopping rule parameter</source>
        <translation>停止規則のパラメーター</translation>
    </message>
    <message>
        <source>The initial value of the failed cells, at iteration 0.</source>
        <translation>反復 0 での故障セルの初期値です。</translation>
    </message>
    <message>
        <source>Selects an iteration from the residual MSE. No rule uses the ground truth.</source>
        <translation>残差 MSE から反復を選びます。どの規則も正解は参照しません。</translation>
    </message>
    <message>
        <source>Change the initialization</source>
        <translation>初期値の変更</translation>
    </message>
    <message>
        <source>In use: %1. See the hold-out validation.</source>
        <translation>使用中: %1。ホールドアウト検証を参照してください。</translation>
    </message>
    <message>
        <source>Model default</source>
        <translation>モデルの既定値</translation>
    </message>
    <message>
        <source>In an array, that mean is already close to the failed microphone, so iterating gains nothing.</source>
        <translation>アレイでは、この平均がすでに故障したマイクに近いため、反復しても改善しません。</translation>
    </message>
    <message>
        <source>The model’s rule is “%1”.</source>
        <translation>モデルの規則は「%1」です。</translation>
    </message>
</context>
<context>
    <name>micmend::MethodValidationPanel</name>
    <message>
        <source>Error per band on held-out healthy audio</source>
        <translation>ホールドアウトした正常な音での帯域別誤差</translation>
    </message>
    <message>
        <source>No fault to validate</source>
        <translation>検証する故障なし</translation>
    </message>
    <message>
        <source>Not validated</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>Use %1. It has the lowest error, so it is selected automatically.</source>
        <translation>%1 を使用します。誤差が最小のため、自動で選択されます。</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>%1 を使用します。</translation>
    </message>
    <message>
        <source>Change the method</source>
        <translation>手法の変更</translation>
    </message>
</context>
<context>
    <name>micmend::ModelCardPage</name>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>The model’s card</source>
        <translation>モデルカード</translation>
    </message>
    <message>
        <source>The model’s layers</source>
        <translation>モデルの層構成</translation>
    </message>
    <message>
        <source>The model’s validation scores</source>
        <translation>モデルの検証スコア</translation>
    </message>
    <message>
        <source>The model’s training curve</source>
        <translation>モデルの学習曲線</translation>
    </message>
    <message>
        <source>Each box is a layer with weights, what follows it, and its output for a 10 s clip: maps × bands × frames.</source>
        <translation>各ボックスは、重みを持つ層、それに続く処理、10 s のクリップに対する出力 (マップ × 帯域 × フレーム) を示します。</translation>
    </message>
    <message>
        <source>On validation sessions</source>
        <translation>検証セッションの結果</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1 (自作)</translation>
    </message>
</context>
<context>
    <name>micmend::ModelComboBox</name>
    <message>
        <source>Open a model</source>
        <translation>モデルを開く</translation>
    </message>
    <message>
        <source>Bundled</source>
        <translation>同梱</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>モデル (%1)</translation>
    </message>
</context>
<context>
    <name>micmend::ModelsTab</name>
    <message>
        <source>Pages about models</source>
        <translation>モデルに関するページ</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Classifiers side by side</source>
        <translation>分類器の比較</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
</context>
<context>
    <name>micmend::OverviewStrip</name>
    <message>
        <source>Channel %1  ·  %2 s  ·  %3 dBFS</source>
        <translation>チャネル %1  ·  %2 s  ·  %3 dBFS</translation>
    </message>
</context>
<context>
    <name>micmend::PlaybackToolBar</name>
    <message>
        <source>Listen (Space)</source>
        <translation>試聴 (Space)</translation>
    </message>
    <message>
        <source>Loop the selection, or the view (L)</source>
        <translation>選択範囲または表示範囲をループ再生 (L)</translation>
    </message>
    <message>
        <source>Playback channel</source>
        <translation>再生チャネル</translation>
    </message>
    <message>
        <source>Playback signal</source>
        <translation>再生する信号</translation>
    </message>
    <message>
        <source>Playback gain</source>
        <translation>再生ゲイン</translation>
    </message>
    <message>
        <source>One channel solo, or the mean of all. S solos the next.</source>
        <translation>1 チャネルのソロ、または全チャネルの平均です。S キーで次のチャネルをソロにします。</translation>
    </message>
    <message>
        <source>Clean (C) is the ground truth, and failed (D) is the audio with its fault. Recovered (R) is resynthesised from the estimate at the current iteration, so it is not recorded audio.</source>
        <translation>原音 (C) は正解、故障 (D) は故障を含む音です。復元後 (R) は現在の反復の推定値から再合成したもので、録音された音ではありません。</translation>
    </message>
    <message>
        <source>The same gain applies to every channel and signal, so that their levels are comparable.</source>
        <translation>レベルを比較できるよう、すべてのチャネルと信号に同じゲインを適用します。</translation>
    </message>
    <message>
        <source>Resynthesised</source>
        <translation>再合成音</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>全チャネル</translation>
    </message>
    <message>
        <source>Solo %1</source>
        <translation>ソロ %1</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>録音のまま</translation>
    </message>
    <message>
        <source>Loop the selection (L)</source>
        <translation>選択範囲をループ再生 (L)</translation>
    </message>
</context>
<context>
    <name>micmend::ProbabilityBarChart</name>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Probability: %1</source>
        <translation>確率: %1</translation>
    </message>
    <message>
        <source>No reliable prediction</source>
        <translation>信頼できる予測なし</translation>
    </message>
</context>
<context>
    <name>micmend::RawPcmDialog</name>
    <message>
        <source>%1-bit signed integer</source>
        <translation>%1 ビット符号付き整数</translation>
    </message>
    <message>
        <source>%1-bit float</source>
        <translation>%1 ビット浮動小数点</translation>
    </message>
    <message>
        <source>%1-bit unsigned integer</source>
        <translation>%1 ビット符号なし整数</translation>
    </message>
    <message>
        <source>Sample rate</source>
        <translation>サンプリング周波数</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Sample format</source>
        <translation>サンプル形式</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Import raw PCM</source>
        <translation>RAW PCM を読み込む</translation>
    </message>
    <message>
        <source>%1 has no header that states its format. MicMend saves its samples, unchanged, as a WAV file and opens that.</source>
        <translation>%1 には形式を示すヘッダーがありません。MicMend はサンプルをそのまま WAV ファイルとして保存し、それを開きます。</translation>
    </message>
    <message>
        <source>Save as WAV…</source>
        <translation>WAV として保存…</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 s; the last frame is incomplete</source>
        <translation>%1 s (最後のフレームは不完全)</translation>
    </message>
</context>
<context>
    <name>micmend::RecordingTab</name>
    <message>
        <source>Overview of the recording</source>
        <translation>録音の全体像</translation>
    </message>
    <message>
        <source>MSE over the iterations</source>
        <translation>MSE の推移</translation>
    </message>
    <message>
        <source>Channel health</source>
        <translation>チャネルの状態</translation>
    </message>
    <message>
        <source>Each channel’s level over the whole recording, with faults in red and detected faults in amber. Click to go there.</source>
        <translation>録音全体にわたる各チャネルのレベルです。故障は赤、検出された故障は橙色で示します。クリックするとその位置に移動します。</translation>
    </message>
    <message>
        <source>True MSE: the estimate against the clean channel. Residual MSE: the change from the previous iteration, which requires no ground truth.</source>
        <translation>真の MSE: 推定値と原音のチャネルとの誤差です。残差 MSE: 前の反復からの更新量で、正解は不要です。</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>行動</translation>
    </message>
</context>
<context>
    <name>micmend::RepairMenu</name>
    <message>
        <source>Re&amp;pair</source>
        <translation>修復(&amp;P)</translation>
    </message>
    <message>
        <source>Previous fault</source>
        <translation>前の故障</translation>
    </message>
    <message>
        <source>Next fault</source>
        <translation>次の故障</translation>
    </message>
    <message>
        <source>Accept the fault, or mark the selection</source>
        <translation>故障を承認、または選択範囲をマーク</translation>
    </message>
    <message>
        <source>Accept all detected faults</source>
        <translation>検出された故障をすべて承認</translation>
    </message>
    <message>
        <source>Reject or remove the fault</source>
        <translation>故障を却下または削除</translation>
    </message>
    <message>
        <source>Select the visible segment</source>
        <translation>表示中の区間を選択</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Show and play: %1</source>
        <translation>表示・再生: %1</translation>
    </message>
    <message>
        <source>Show only the selected channel</source>
        <translation>選択したチャネルのみ表示</translation>
    </message>
    <message>
        <source>Zoom to the selection</source>
        <translation>選択範囲にズーム</translation>
    </message>
    <message>
        <source>Previous take</source>
        <translation>前のテイク</translation>
    </message>
    <message>
        <source>Next take</source>
        <translation>次のテイク</translation>
    </message>
    <message>
        <source>Export all takes…</source>
        <translation>すべてのテイクをエクスポート…</translation>
    </message>
    <message>
        <source>Detected faults still to review: %1.</source>
        <translation>未確認の検出された故障: %1 件。</translation>
    </message>
    <message>
        <source>The report lists them in either case.</source>
        <translation>どちらの場合もレポートに記載されます。</translation>
    </message>
    <message>
        <source>Repair them</source>
        <translation>修復する</translation>
    </message>
    <message>
        <source>Leave them</source>
        <translation>そのままにする</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose a directory for the repaired takes</source>
        <translation>修復したテイクの保存先ディレクトリを選択</translation>
    </message>
    <message>
        <source>Replace the files of the same names?</source>
        <translation>同じ名前のファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
</context>
<context>
    <name>micmend::RepairPanel</name>
    <message>
        <source>Repair algorithm</source>
        <translation>修復アルゴリズム</translation>
    </message>
    <message>
        <source>How playback and exports repair this fault. The expected SNRs come from hold-out validation, which injects the same fault into healthy audio nearby.</source>
        <translation>再生とエクスポートでこの故障を修復する方法です。予想 SNR は、近くの正常な音声に同じ故障を加えるホールドアウト検証で求めます。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Change the repair algorithm</source>
        <translation>修復アルゴリズムを変更</translation>
    </message>
    <message>
        <source>This applies to every fault.</source>
        <translation>すべての故障に適用されます。</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>「%1」を変更</translation>
    </message>
    <message>
        <source>Planning the repair…</source>
        <translation>修復を計画中…</translation>
    </message>
    <message>
        <source>Diagnosis: %1.</source>
        <translation>診断: %1。</translation>
    </message>
    <message>
        <source>%1 (%2 dB)</source>
        <translation>%1（%2 dB）</translation>
    </message>
    <message>
        <source>By the recovery method</source>
        <translation>復元手法による</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
</context>
<context>
    <name>micmend::RepairTab</name>
    <message>
        <source>Overview of the recording</source>
        <translation>録音の全体像</translation>
    </message>
    <message>
        <source>Accepts every detected fault of this take, and no advisory (Ctrl+Enter).</source>
        <translation>このテイクで検出された故障をすべて承認します。注意事項は含みません (Ctrl+Enter)。</translation>
    </message>
    <message>
        <source>Saves each take in its own form, with labels of what was modified and one report.</source>
        <translation>各テイクを元の形式で保存し、変更箇所のラベルとレポートを付けます。</translation>
    </message>
    <message>
        <source>Channel health</source>
        <translation>チャネルの状態</translation>
    </message>
    <message>
        <source>Each channel’s level over the whole take, with faults to review in amber and accepted ones in green. Click to go there.</source>
        <translation>テイク全体の各チャネルのレベルです。未確認の故障は黄色、承認済みは緑で示します。クリックでその位置へ移動します。</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Export all takes…</source>
        <translation>すべてのテイクをエクスポート…</translation>
    </message>
    <message>
        <source>Export the take…</source>
        <translation>テイクをエクスポート…</translation>
    </message>
    <message>
        <source>Accept all (%1)</source>
        <translation>すべて承認 (%1)</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>すべて承認</translation>
    </message>
</context>
<context>
    <name>micmend::RoomPanel</name>
    <message>
        <source>The room and its microphones</source>
        <translation>部屋とマイク</translation>
    </message>
    <message>
        <source>The recovery loop</source>
        <translation>復元ループ</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次へ進む</translation>
    </message>
    <message>
        <source>One step through the loop (N). B steps back.</source>
        <translation>ループを 1 ステップ進めます (N)。B キーで戻ります。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>初期化</translation>
    </message>
    <message>
        <source>Restore the microphones, the method and the views (F5).</source>
        <translation>マイク、手法、表示を初期状態に戻します (F5)。</translation>
    </message>
    <message>
        <source>A microphone fails</source>
        <translation>マイクの故障</translation>
    </message>
    <message>
        <source>Fill it with the mean of the others</source>
        <translation>他チャネルの平均で補完</translation>
    </message>
    <message>
        <source>Fill it with zeros</source>
        <translation>ゼロで補完</translation>
    </message>
    <message>
        <source>Pass all channels through the autoencoder</source>
        <translation>全チャネルを自己符号化器に通す</translation>
    </message>
    <message>
        <source>Replace that channel only</source>
        <translation>そのチャネルだけを置換</translation>
    </message>
    <message>
        <source>Correct it in one pass</source>
        <translation>1 回の処理で補正</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>反復</translation>
    </message>
    <message>
        <source>Show or hide all that requires ground truth (T).</source>
        <translation>正解を必要とするものすべての表示/非表示を切り替えます (T)。</translation>
    </message>
    <message>
        <source>Show ground truth</source>
        <translation>正解を表示</translation>
    </message>
    <message>
        <source>Hide ground truth</source>
        <translation>正解を隠す</translation>
    </message>
    <message>
        <source>Predicted class: %1</source>
        <translation>予測クラス: %1</translation>
    </message>
    <message>
        <source>SINS nodes (estimated positions)</source>
        <translation>SINS のノード (推定位置)</translation>
    </message>
    <message>
        <source>The simulated home</source>
        <translation>模擬住宅</translation>
    </message>
    <message>
        <source>No prediction: out of distribution</source>
        <translation>予測なし: 分布外</translation>
    </message>
    <message>
        <source>Pass all channels through your model</source>
        <translation>全チャネルを独自のモデルに通す</translation>
    </message>
</context>
<context>
    <name>micmend::SpectrogramView</name>
    <message>
        <source>Time (s)</source>
        <translation>時間 (s)</translation>
    </message>
    <message>
        <source>kHz</source>
        <translation>kHz</translation>
    </message>
    <message>
        <source>Wall-clock time, from %1</source>
        <translation>時刻 (%1 から)</translation>
    </message>
</context>
<context>
    <name>micmend::StagesView</name>
    <message>
        <source>Ground truth, initial fill, best and last iteration</source>
        <translation>正解、初期補完、最良と最後の反復</translation>
    </message>
    <message>
        <source>No fault in view</source>
        <translation>表示内に故障なし</translation>
    </message>
</context>
<context>
    <name>micmend::StudyPlotsWidget</name>
    <message>
        <source>Macro F1 and MSE over the iterations</source>
        <translation>反復ごとのマクロF1 と MSE</translation>
    </message>
    <message>
        <source>Each clip’s error over the iterations</source>
        <translation>反復ごとの各クリップの誤差</translation>
    </message>
    <message>
        <source>Each class’s F1 over the iterations</source>
        <translation>反復ごとの各クラスの F1</translation>
    </message>
    <message>
        <source>Each class’s MSE over the iterations</source>
        <translation>反復ごとの各クラスの MSE</translation>
    </message>
    <message>
        <source>MSE over the iterations</source>
        <translation>MSE の推移</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>プロット</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>内訳</translation>
    </message>
    <message>
        <source>Class F1</source>
        <translation>クラス別 F1</translation>
    </message>
    <message>
        <source>Class MSE</source>
        <translation>クラス別 MSE</translation>
    </message>
    <message>
        <source>Run MSE</source>
        <translation>実行別 MSE</translation>
    </message>
    <message>
        <source>Ground truth hidden</source>
        <translation>正解は非表示</translation>
    </message>
</context>
<context>
    <name>micmend::StudyTab</name>
    <message>
        <source>Macro F1 is the mean over the classes of F1, which is the harmonic mean of precision and recall.</source>
        <translation>マクロF1 は、F1 (適合率と再現率の調和平均) をクラス間で平均した値です。</translation>
    </message>
    <message>
        <source>Stale results: they are for “%1” (%2), not for the current settings. Run updates them.</source>
        <translation>古い結果です: 現在の設定ではなく「%1」(%2) の結果です。実行すると更新されます。</translation>
    </message>
</context>
<context>
    <name>micmend::StudyTablesWidget</name>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>内訳</translation>
    </message>
    <message>
        <source>Stopping rules</source>
        <translation>停止規則</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Table III</source>
        <translation>表 III</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Change the stopping rule</source>
        <translation>停止規則の変更</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>すべてのクリップ</translation>
    </message>
    <message>
        <source>Clear the selection of the cell.</source>
        <translation>セルの選択を解除します。</translation>
    </message>
</context>
<context>
    <name>micmend::StudyToolBar</name>
    <message>
        <source>Clips to score</source>
        <translation>評価対象</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Study the data set with the simulated faults, method and classifier on the right (Ctrl+R).</source>
        <translation>右側で設定した模擬故障、手法、分類器でデータセットを評価します (Ctrl+R)。</translation>
    </message>
    <message>
        <source>Each channel</source>
        <translation>各チャネル</translation>
    </message>
    <message>
        <source>One pinned run for each channel dead in turn.</source>
        <translation>各チャネルを順に無信号にして 1 回ずつ実行し、結果を固定します。</translation>
    </message>
    <message>
        <source>Table III</source>
        <translation>表 III</translation>
    </message>
    <message>
        <source>The experiment of Shiroma et al. on this data set, beside its published result.</source>
        <translation>Shiroma らの実験をこのデータセットで行い、論文値と並べて表示します。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Keep this run on the plots, to compare others with.</source>
        <translation>比較用にこの実行をプロットに残します。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Running the same study again resumes it.</source>
        <translation>同じ評価を再度実行すると、続きから再開します。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Folds and test sessions keep each session on one side of the split. The split by clip of Shiroma et al. does not, so it overestimates the scores.</source>
        <translation>交差検証の分割とテストセッションでは、各セッションが学習側かテスト側の一方だけに入ります。Shiroma らのクリップ単位の分割はそうでないため、スコアが過大になります。</translation>
    </message>
    <message>
        <source>%p%, %1 left</source>
        <translation>%p%、残り %1</translation>
    </message>
</context>
<context>
    <name>micmend::TakesPanel</name>
    <message>
        <source>checking…</source>
        <translation>検査中…</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>読み込み不可</translation>
    </message>
    <message>
        <source>%1 to review</source>
        <translation>未確認 %1</translation>
    </message>
    <message>
        <source>%1 unrecoverable</source>
        <translation>復元不可 %1</translation>
    </message>
    <message>
        <source>%1 accepted</source>
        <translation>承認済み %1</translation>
    </message>
    <message>
        <source>advisories: %1</source>
        <translation>注意事項 %1</translation>
    </message>
    <message>
        <source>no faults</source>
        <translation>故障なし</translation>
    </message>
    <message>
        <source>%1 ch</source>
        <translation>%1 ch</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>テイク</translation>
    </message>
    <message>
        <source>Takes: %1. Needing attention: %2.</source>
        <translation>テイク: %1 件。要確認: %2 件。</translation>
    </message>
    <message>
        <source>Still to check: %1.</source>
        <translation>未検査: %1 件。</translation>
    </message>
</context>
<context>
    <name>micmend::TeachMenu</name>
    <message>
        <source>&amp;Teach</source>
        <translation>授業(&amp;T)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>プレゼンテーション</translation>
    </message>
    <message>
        <source>Next step of the loop</source>
        <translation>ループの次のステップ</translation>
    </message>
    <message>
        <source>Previous step of the loop</source>
        <translation>ループの前のステップ</translation>
    </message>
    <message>
        <source>Hide ground truth</source>
        <translation>正解を隠す</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>初期化</translation>
    </message>
    <message>
        <source>Add this view to my lesson</source>
        <translation>この表示を自分のレッスンに追加</translation>
    </message>
    <message>
        <source>Edit a lesson…</source>
        <translation>レッスンを編集…</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>レッスン %1: %2</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>レッスンを開く…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>レッスンを開く</translation>
    </message>
    <message>
        <source>Lessons (*%1)</source>
        <translation>レッスン (*%1)</translation>
    </message>
    <message>
        <source>Next step of the lesson</source>
        <translation>レッスンの次のステップ</translation>
    </message>
    <message>
        <source>Previous step of the lesson</source>
        <translation>レッスンの前のステップ</translation>
    </message>
    <message>
        <source>Save the answers…</source>
        <translation>回答を保存…</translation>
    </message>
</context>
<context>
    <name>micmend::TrainingPage</name>
    <message>
        <source>Network</source>
        <translation>構造</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>初期の重み</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>学習計画</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>更新回数</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>It can resume from its last checkpoint.</source>
        <translation>最後のチェックポイントから再開できます。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Delete this name’s checkpoint and cached features.</source>
        <translation>この名前のチェックポイントと特徴量キャッシュを削除します。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Loss while training</source>
        <translation>学習中の損失</translation>
    </message>
    <message>
        <source>Quick, as for the bundled models</source>
        <translation>短時間 (同梱モデルと同じ)</translation>
    </message>
    <message>
        <source>The paper’s, which takes days</source>
        <translation>論文どおり (数日かかります)</translation>
    </message>
    <message>
        <source>As the schedule says</source>
        <translation>学習計画に従う</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Clips that training never sees, so that a study can score the model fairly. A tenth of the other sessions validate.</source>
        <translation>評価でモデルを公正に測れるよう、学習には一切使わないクリップです。残りのセッションの 10 分の 1 を検証に使います。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Silence some channels of some clips.</source>
        <translation>一部のクリップの一部のチャネルを無音にします。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Replace some channels with copies of others.</source>
        <translation>一部のチャネルを他のチャネルのコピーで置き換えます。</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>入替</translation>
    </message>
    <message>
        <source>Shuffle the order of the channels.</source>
        <translation>チャネルの順序をランダムに入れ替えます。</translation>
    </message>
    <message>
        <source>Augment</source>
        <translation>拡張</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>ランダムな重み</translation>
    </message>
    <message>
        <source>The bundled model</source>
        <translation>同梱モデル</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>This name is taken</source>
        <translation>名前が使用済み</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>The training and validation loss appear here</source>
        <translation>学習損失と検証損失がここに表示されます</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>除外データ</translation>
    </message>
    <message>
        <source>Learns from %1. Clips: %2. Layout: %3.</source>
        <translation>%1 から学習します。クリップ数: %2、配置: %3。</translation>
    </message>
    <message>
        <source>Training runs in a separate process, so the window stays responsive.</source>
        <translation>学習は別のプロセスで実行されるため、ウィンドウは引き続き操作できます。</translation>
    </message>
    <message>
        <source>Open a data set to train on: drop its directory on the window.</source>
        <translation>学習に使うデータセットのディレクトリをウィンドウにドロップして開いてください。</translation>
    </message>
    <message>
        <source>Robust to gain and microphone, for classifiers</source>
        <translation>ゲインとマイクの違いにロバスト (分類器用)</translation>
    </message>
    <message>
        <source>Delete the checkpoint and the cached features of %1? Its training cannot resume then.</source>
        <translation>%1 のチェックポイントと特徴量キャッシュを削除しますか? 学習は再開できなくなります。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>micmend::TrainingProcess</name>
    <message>
        <source>Training needs %1, which cannot be started. Install the package micmend-trainer, or build MicMend with LibTorch.</source>
        <translation>学習には %1 が必要ですが、起動できません。パッケージ micmend-trainer をインストールするか、LibTorch を使って MicMend をビルドしてください。</translation>
    </message>
    <message>
        <source>Reading the data set…</source>
        <translation>データセットを読み込み中…</translation>
    </message>
    <message>
        <source>Step %L1 of %L2, about %3 left</source>
        <translation>更新 %L1/%L2、残り約 %3</translation>
    </message>
    <message>
        <source>Computing features…</source>
        <translation>特徴量を計算中…</translation>
    </message>
    <message>
        <source>Validating…</source>
        <translation>検証中…</translation>
    </message>
    <message>
        <source>%1 is trained, and is now in the model lists.</source>
        <translation>%1 の学習が完了し、モデル一覧に追加されました。</translation>
    </message>
    <message>
        <source>Stopped. It can resume from its last checkpoint.</source>
        <translation>停止しました。最後のチェックポイントから再開できます。</translation>
    </message>
    <message>
        <source>The trainer crashed. It can resume from its last checkpoint.</source>
        <translation>学習プログラムが異常終了しました。最後のチェックポイントから再開できます。</translation>
    </message>
    <message>
        <source>Stopped before the first checkpoint.</source>
        <translation>最初のチェックポイントの前に停止しました。</translation>
    </message>
    <message>
        <source>The trainer crashed before the first checkpoint.</source>
        <translation>学習プログラムが最初のチェックポイントの前に異常終了しました。</translation>
    </message>
</context>
<context>
    <name>micmend::TutorialController</name>
    <message>
        <source>Apply a lesson step</source>
        <translation>レッスンのステップの適用</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>This step could not be computed, or its settings were changed. Press Back or Next to continue.</source>
        <translation>このステップを計算できなかったか、設定が変更されました。「戻る」または「次へ」で続けてください。</translation>
    </message>
</context>
<context>
    <name>micmend::TutorialPanel</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>The previous step (Page Up)</source>
        <translation>前のステップ (Page Up)</translation>
    </message>
    <message>
        <source>The next step (Page Down)</source>
        <translation>次のステップ (Page Down)</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>レッスンを中断</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>あなたの回答</translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation>回答を保存</translation>
    </message>
    <message>
        <source>Save the answers…</source>
        <translation>回答を保存…</translation>
    </message>
    <message>
        <source>Save all answers so far as a CSV file.</source>
        <translation>これまでのすべての回答を CSV ファイルに保存します。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
</context>
<context>
    <name>micmend::WorkspaceDialogs</name>
    <message>
        <source>Save the workspace</source>
        <translation>ワークスペースを保存</translation>
    </message>
    <message>
        <source>Workspaces (*%1)</source>
        <translation>ワークスペース (*%1)</translation>
    </message>
    <message>
        <source>Save the changes to the workspace?</source>
        <translation>ワークスペースの変更を保存しますか？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>An export is still running, and its file will not be saved.</source>
        <translation>書き出しがまだ実行中です。そのファイルは保存されません。</translation>
    </message>
    <message>
        <source>A model is still training. It can resume from its last checkpoint.</source>
        <translation>モデルがまだ学習中です。最後のチェックポイントから再開できます。</translation>
    </message>
    <message>
        <source>Stop it and quit?</source>
        <translation>停止して終了しますか？</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>MicMend did not close properly. Restore the unsaved work?</source>
        <translation>MicMend は正常に終了しませんでした。未保存の作業を復旧しますか？</translation>
    </message>
    <message>
        <source>It was autosaved at %1.</source>
        <translation>%1 に自動保存されたものです。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復旧</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 が見つかりません。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Open without it</source>
        <translation>そのまま開く</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 の場所を指定</translation>
    </message>
    <message>
        <source>It contains your marked faults, notes, settings and studies.</source>
        <translation>マークした故障、メモ、設定、評価が含まれています。</translation>
    </message>
    <message>
        <source>Select its new location. Marked faults and notes are kept in either case.</source>
        <translation>新しい場所を選択してください。どちらの場合も、マークした故障とメモは保持されます。</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 since it was opened here.</source>
        <translation>ここで開いた後に、別のウィンドウまたはプログラムが %1 を変更しました。</translation>
    </message>
    <message>
        <source>Replacing the file discards those changes.</source>
        <translation>ファイルを置き換えると、それらの変更は失われます。</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
</context>
<context>
    <name>micmend::WorkspaceManager</name>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
</context>
</TS>

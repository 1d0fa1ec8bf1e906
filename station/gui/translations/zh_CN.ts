<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AuditStep</name>
    <message>
        <source>Every change to this station. Entries cannot be edited or removed.</source>
        <translation>本测试台的全部变更。条目不可修改或删除。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>From</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>To</source>
        <translation>变更后</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Select an entry to read all of it.</source>
        <translation>选择一条可查看全文。</translation>
    </message>
</context>
<context>
    <name>CandidateBox</name>
    <message>
        <source>No model yet: train one first</source>
        <translation>尚无模型：请先训练</translation>
    </message>
</context>
<context>
    <name>CapabilityScreen</name>
    <message>
        <source>The latest {most} motors at most, rejects included. An index needs {fewest}.</source>
        <translation>最多取最近 {most} 台电机，含不良品。计算指数至少需要 {fewest} 台。</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>测量项</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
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
        <translation>标准差</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>电机数</translation>
    </message>
    <message>
        <source>No motors match.</source>
        <translation>没有符合条件的电机。</translation>
    </message>
    <message>
        <source>Dashed: the model&apos;s learned limits, which are no specification. Set fixed limits in the recipe for a Cpk that a customer can use.</source>
        <translation>虚线：模型学习的限值，并非规格。如需可提供给客户的 Cpk，请在配方中设置固定限值。</translation>
    </message>
    <message>
        <source>Dashed: the recipe&apos;s fixed limits.</source>
        <translation>虚线：配方的固定限值。</translation>
    </message>
    <message>
        <source>No limits.</source>
        <translation>无限值。</translation>
    </message>
</context>
<context>
    <name>ChecksScreen</name>
    <message>
        <source>To check a reference motor, scan and test it like any other.</source>
        <translation>点检样件时，像普通电机一样扫码测试即可。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Lift the stop…</source>
        <translation>解除停线…</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>Known as</source>
        <translation>已知状态</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>点检时间</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>停用…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Stops: after {count} failures in a row</source>
        <translation>停线：连续 {count} 台不合格后</translation>
    </message>
    <message>
        <source>Reference motors: due every {hours:g} hours</source>
        <translation>样件：每 {hours:g} 小时点检一次</translation>
    </message>
    <message>
        <source>Stops: the recipe sets none for a run of failures</source>
        <translation>停线：配方未设置连续不合格停线</translation>
    </message>
    <message>
        <source>Reference motors: the recipe sets no schedule</source>
        <translation>样件：配方未设置点检周期</translation>
    </message>
    <message>
        <source>Lifted</source>
        <translation>已解除</translation>
    </message>
    <message>
        <source>IN FORCE</source>
        <translation>生效中</translation>
    </message>
    <message>
        <source>DUE</source>
        <translation>待点检</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从未</translation>
    </message>
    <message>
        <source>Passed between the last good reference check and a failed one: {count}</source>
        <translation>上次点检正常至点检失败期间判为合格的电机：{count}</translation>
    </message>
    <message>
        <source>Wrote {file}.</source>
        <translation>已写入 {file}。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Production may go on. After a failed check, the references are due first.</source>
        <translation>可以继续生产。若此前点检失败，须先点检样件。</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>From now on {serial} only checks the station, and is never passed on.</source>
        <translation>此后 {serial} 仅用于点检测试台，不再流入下道工序。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>{serial} will no longer check the station.</source>
        <translation>{serial} 将不再用于点检测试台。</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>停用</translation>
    </message>
</context>
<context>
    <name>CollectStep</name>
    <message>
        <source>Good motors alone are enough to begin with. Add bad ones as you find them.</source>
        <translation>起步只需良品。发现不良品后再添加即可。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>采集</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>电机数</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Add a simulated lot, to practise</source>
        <translation>添加仿真批次用于练习</translation>
    </message>
    <message>
        <source>Record a motor at the station</source>
        <translation>在测试台上采集电机</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>Take tests from production</source>
        <translation>从生产测试中选取</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>Motor type</source>
        <translation>电机型号</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>采集</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Understand</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Try it first</source>
        <translation>试运行</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审计日志</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
</context>
<context>
    <name>DriftScreen</name>
    <message>
        <source>The latest good motors, against the first {count} that this model passed.</source>
        <translation>最近的良品与本模型最先判为合格的 {count} 台对比。</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>测量项</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Motors, oldest first</source>
        <translation>电机（由早到晚）</translation>
    </message>
    <message>
        <source>Dots: each motor. Line: their running mean. Dashed: where it raises the alarm.</source>
        <translation>点：每台电机。实线：移动均值。虚线：报警线。</translation>
    </message>
    <message>
        <source>DRIFTED</source>
        <translation>已漂移</translation>
    </message>
    <message>
        <source>Not watched</source>
        <translation>未监控</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>稳定</translation>
    </message>
</context>
<context>
    <name>Gatekeeper</name>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
</context>
<context>
    <name>GaugeReport</name>
    <message>
        <source>Measurement</source>
        <translation>测量项</translation>
    </message>
    <message>
        <source>R&amp;R</source>
        <translation>R&amp;R</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评价</translation>
    </message>
    <message>
        <source>Repeatability</source>
        <translation>重复性</translation>
    </message>
    <message>
        <source>Reproducibility</source>
        <translation>再现性</translation>
    </message>
    <message>
        <source>R&amp;R of tolerance</source>
        <translation>R&amp;R 占公差</translation>
    </message>
    <message>
        <source>Distinct categories</source>
        <translation>可区分类别数</translation>
    </message>
    <message>
        <source>Sum of squares</source>
        <translation>平方和</translation>
    </message>
    <message>
        <source>Mean square</source>
        <translation>均方</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>DF</source>
        <translation>自由度</translation>
    </message>
    <message>
        <source>Acceptable</source>
        <translation>可接受</translation>
    </message>
    <message>
        <source>Marginal</source>
        <translation>有条件接受</translation>
    </message>
    <message>
        <source>Unacceptable</source>
        <translation>不可接受</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>电机</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>交互作用</translation>
    </message>
    <message>
        <source>Shares are of the total standard deviation. R&amp;R under 10 % is acceptable, and up to 30 % marginal. The share of tolerance needs both fixed limits in the recipe.</source>
        <translation>百分比以总标准差为基准。R&amp;R 低于 10 % 可接受，不超过 30 % 有条件接受。计算占公差比需在配方中设置固定上下限。</translation>
    </message>
    <message>
        <source>The interaction is weak, and counts as repeatability.</source>
        <translation>交互作用不显著，已并入重复性。</translation>
    </message>
</context>
<context>
    <name>GaugeScreen</name>
    <message>
        <source>How much of a measurement&apos;s spread comes from the station and its operators. These runs stay out of yield and training.</source>
        <translation>测量值的变差有多少来自测试台和操作员。这些测试不计入良率，也不用于训练。</translation>
    </message>
    <message>
        <source>Plan a new study</source>
        <translation>新建分析计划</translation>
    </message>
    <message>
        <source>Begin the study</source>
        <translation>开始分析</translation>
    </message>
    <message>
        <source>Serials, one on a line. Take ten motors that span the usual spread.</source>
        <translation>序列号，每行一个。请选十台能覆盖正常变差的电机。</translation>
    </message>
    <message>
        <source>Operators, one on a line. Three are usual.</source>
        <translation>操作员，每行一人。通常为三人。</translation>
    </message>
    <message>
        <source>Trials of each motor by each operator</source>
        <translation>每位操作员对每台电机的测量次数</translation>
    </message>
    <message>
        <source>START  (F5)</source>
        <translation>启动  (F5)</translation>
    </message>
    <message>
        <source>Stop  (Esc)</source>
        <translation>停止  (Esc)</translation>
    </message>
    <message>
        <source>Take the motor out and seat it afresh for each run, and keep hands clear.</source>
        <translation>每次测量都要取出电机重新装夹，双手远离电机。</translation>
    </message>
    <message>
        <source>Run {run} of {runs}, in trial {trial}</source>
        <translation>第 {run} 次，共 {runs} 次（第 {trial} 轮）</translation>
    </message>
    <message>
        <source>{operator}: put {part} into nest 1, and press Start.</source>
        <translation>{operator}：请将 {part} 放入工位 1，然后按“启动”。</translation>
    </message>
    <message>
        <source>The motor is powered. Keep your hands clear.</source>
        <translation>电机已通电，请勿伸手触碰！</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>as in the file</source>
        <translation>以文件为准</translation>
    </message>
    <message>
        <source>Choose recordings, a label sheet, or a folder with a subfolder for each label.</source>
        <translation>请选择波形文件、标签表，或按标签分子文件夹的文件夹。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>采样率 (Hz)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>换算系数</translation>
    </message>
    <message>
        <source>Label for files with none</source>
        <translation>无标签文件所用标签</translation>
    </message>
    <message>
        <source>Import recordings</source>
        <translation>导入波形</translation>
    </message>
    <message>
        <source>Files: {count}. With a label: {labelled}. With a motor id: {named}.</source>
        <translation>{count} 个文件，{labelled} 个有标签，{named} 个有电机编号。</translation>
    </message>
    <message>
        <source>The first: {seconds:.3g} s at {rate:g} Hz, peak {peak:.3g} {unit}.</source>
        <translation>第一个：{seconds:.3g} s，{rate:g} Hz，峰值 {peak:.3g} {unit}。</translation>
    </message>
    <message>
        <source>Imported {new} recordings; {known} were there already.</source>
        <translation>已导入 {new} 条波形；{known} 条此前已存在。</translation>
    </message>
</context>
<context>
    <name>LabelStep</name>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Only your labels train a model; the station&apos;s verdicts never do.</source>
        <translation>模型只用您标注的标签训练，从不使用测试台的判定。</translation>
    </message>
    <message>
        <source>All recordings</source>
        <translation>全部波形</translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>From production</source>
        <translation>来自生产</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Find a serial, lot, label or fault</source>
        <translation>查找序列号、批次、标签或故障</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>Station said</source>
        <translation>测试台判定</translation>
    </message>
    <message>
        <source>Label selected</source>
        <translation>标注所选</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>试听</translation>
    </message>
    <message>
        <source>Select rows to lay them over each other. Shift, Ctrl and Ctrl+A select many.</source>
        <translation>选择多行可叠加显示。用 Shift、Ctrl 和 Ctrl+A 多选。</translation>
    </message>
    <message>
        <source>There is nothing here. Collect recordings first, or choose another list.</source>
        <translation>此处没有数据。请先采集波形，或选择其他列表。</translation>
    </message>
    <message>
        <source>(excluded)</source>
        <translation>（已排除）</translation>
    </message>
    <message>
        <source>Recordings changed: {count}.</source>
        <translation>已更改波形：{count} 条。</translation>
    </message>
</context>
<context>
    <name>MotorTypeStep</name>
    <message>
        <source>Each type has its own recipe and model. The defaults suit a small 12 V motor.</source>
        <translation>每个型号有各自的配方和模型。默认值适用于 12 V 小型电机。</translation>
    </message>
    <message>
        <source>Name of a new type</source>
        <translation>新型号名称</translation>
    </message>
    <message>
        <source>Add as a copy of this one</source>
        <translation>复制当前型号并添加</translation>
    </message>
    <message>
        <source>Save as a new version</source>
        <translation>保存为新版本</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Unsaved changes: {count}</source>
        <translation>未保存的更改：{count}</translation>
    </message>
    <message>
        <source>Saved. It counts from the next test.</source>
        <translation>已保存，从下次测试起生效。</translation>
    </message>
</context>
<context>
    <name>OperatorPage</name>
    <message>
        <source>Nest {number}</source>
        <translation>工位 {number}</translation>
    </message>
    <message>
        <source>Lot (F6)</source>
        <translation>批次 (F6)</translation>
    </message>
    <message>
        <source>Operator (F7)</source>
        <translation>操作员 (F7)</translation>
    </message>
    <message>
        <source>START  (F5)</source>
        <translation>启动  (F5)</translation>
    </message>
    <message>
        <source>Stop  (Esc)</source>
        <translation>停止  (Esc)</translation>
    </message>
    <message>
        <source>Scan or type the serial</source>
        <translation>扫描或输入序列号</translation>
    </message>
    <message>
        <source>Motor type (F2)</source>
        <translation>电机型号 (F2)</translation>
    </message>
    <message>
        <source>Load a motor, scan it and press Start.</source>
        <translation>放入电机，扫码后按“启动”。</translation>
    </message>
    <message>
        <source>Not in this test.</source>
        <translation>不参与本次测试。</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Menu (F1)</source>
        <translation>菜单 (F1)</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>提示音</translation>
    </message>
    <message>
        <source>Save a support bundle</source>
        <translation>保存技术支持包</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Saved as {file}. It holds no passwords.</source>
        <translation>已保存为 {file}，其中不含密码。</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Time (s). Green: good motors</source>
        <translation>时间 (s)。绿色：良品</translation>
    </message>
    <message>
        <source>Spectrum while running (Hz, dB)</source>
        <translation>运转频谱 (Hz, dB)</translation>
    </message>
</context>
<context>
    <name>PlantLinks</name>
    <message>
        <source>PLC linked</source>
        <translation>PLC 已连接</translation>
    </message>
    <message>
        <source>PLC silent</source>
        <translation>PLC 无响应</translation>
    </message>
    <message>
        <source>Plant: connecting</source>
        <translation>工厂：连接中</translation>
    </message>
    <message>
        <source>Plant offline, {count} waiting</source>
        <translation>工厂离线，{count} 条待传</translation>
    </message>
    <message>
        <source>Plant: holds not checked</source>
        <translation>工厂：未核对冻结状态</translation>
    </message>
    <message>
        <source>Plant: sending {count}</source>
        <translation>工厂：正在上传 {count} 条</translation>
    </message>
    <message>
        <source>Plant online</source>
        <translation>工厂在线</translation>
    </message>
</context>
<context>
    <name>QualityPage</name>
    <message>
        <source>This station</source>
        <translation>本测试台</translation>
    </message>
    <message>
        <source>Yield and faults</source>
        <translation>良率与故障</translation>
    </message>
    <message>
        <source>Capability</source>
        <translation>过程能力</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Station checks</source>
        <translation>测试台点检</translation>
    </message>
    <message>
        <source>Gauge study</source>
        <translation>量具分析</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
</context>
<context>
    <name>ReasonDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>RecipeForm</name>
    <message>
        <source>They hold beside the learned limits. Leave one empty for none.</source>
        <translation>与学习限值同时生效。留空表示不限。</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message>
        <source>Serial number</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>Nest {number}</source>
        <translation>工位 {number}</translation>
    </message>
    <message>
        <source>Stop  (Esc)</source>
        <translation>停止  (Esc)</translation>
    </message>
    <message>
        <source>The motor is powered. Keep your hands clear.</source>
        <translation>电机已通电，请勿伸手触碰！</translation>
    </message>
</context>
<context>
    <name>ReleaseStep</name>
    <message>
        <source>Release</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>A released model judges from the next test on. Error rates are upper bounds.</source>
        <translation>已发布的模型从下次测试起用于判定。错误率均为上限值。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>Good rejected</source>
        <translation>良品误判</translation>
    </message>
    <message>
        <source>Bad passed</source>
        <translation>不良品漏判</translation>
    </message>
    <message>
        <source>Test (s)</source>
        <translation>测试 (s)</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>添加时间</translation>
    </message>
    <message>
        <source>Name that operators see</source>
        <translation>操作员看到的名称</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>回滚</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>保存到文件…</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>从文件添加…</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>Run known motor</source>
        <translation>测试已知电机</translation>
    </message>
    <message>
        <source>Accept the rig</source>
        <translation>验收台架</translation>
    </message>
    <message>
        <source>The live model is new to this rig. Run a known good and a known bad motor on each nest.</source>
        <translation>当前模型首次用于本台架。请在每个工位各测试一台已知良品和一台已知不良品。</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>已保存为 {file}。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>, simulated</source>
        <translation>，仿真</translation>
    </message>
    <message>
        <source>{name} is live, as provisional.</source>
        <translation>{name} 已临时启用。</translation>
    </message>
    <message>
        <source>{name} is live.</source>
        <translation>{name} 已启用。</translation>
    </message>
    <message>
        <source>No released model is live now.</source>
        <translation>当前没有已发布的模型在使用。</translation>
    </message>
    <message>
        <source>The model that was live before takes over from the next test. If there was none, real motors are then only recorded, and not judged.</source>
        <translation>从下次测试起，恢复使用上一个启用的模型。若此前没有模型，则真实电机只记录、不判定。</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>The rig is accepted.</source>
        <translation>台架已验收。</translation>
    </message>
</context>
<context>
    <name>ResultsTable</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>工位</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>测次</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>HELD ({verdict})</source>
        <translation>已冻结（{verdict}）</translation>
    </message>
</context>
<context>
    <name>RigPage</name>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>&amp;Check again</source>
        <translation>重新检查(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Power each nest for 0.3 s</source>
        <translation>各工位通电 0.3 s(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Unlock repaired nests</source>
        <translation>解锁已修复的工位(&amp;U)</translation>
    </message>
    <message>
        <source>Stop  (Esc)</source>
        <translation>停止  (Esc)</translation>
    </message>
    <message>
        <source>Powering a nest clicks its relay and, with a motor in it, measures polarity and relay delay. The motor will turn.</source>
        <translation>给工位通电时继电器会动作；若装有电机，还会测量极性和继电器延时。注意：电机会转动！</translation>
    </message>
    <message>
        <source>Rig check</source>
        <translation>台架检查</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>异常</translation>
    </message>
</context>
<context>
    <name>SearchForm</name>
    <message>
        <source>Scan or type a serial</source>
        <translation>扫描或输入序列号</translation>
    </message>
    <message>
        <source>Any lot</source>
        <translation>全部批次</translation>
    </message>
    <message>
        <source>From, as 2026-03-31 14:00</source>
        <translation>起始，如 2026-03-31 14:00</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截止</translation>
    </message>
    <message>
        <source>Held motors only</source>
        <translation>仅冻结的电机</translation>
    </message>
    <message>
        <source>Any verdict</source>
        <translation>全部判定</translation>
    </message>
    <message>
        <source>Any fault</source>
        <translation>全部故障</translation>
    </message>
    <message>
        <source>No current</source>
        <translation>无电流</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>查询</translation>
    </message>
</context>
<context>
    <name>SearchScreen</name>
    <message>
        <source>Every test on this station, of every motor type, newest first.</source>
        <translation>本测试台所有型号的全部测试，最新的在前。</translation>
    </message>
    <message>
        <source>Clear the motor…</source>
        <translation>解冻电机…</translation>
    </message>
    <message>
        <source>Motor certificate…</source>
        <translation>电机证书…</translation>
    </message>
    <message>
        <source>Lot certificate…</source>
        <translation>批次证书…</translation>
    </message>
    <message>
        <source>Tests: {count}</source>
        <translation>测试数：{count}</translation>
    </message>
    <message>
        <source>The newest {count}; an export has them all</source>
        <translation>显示最新 {count} 条；导出包含全部</translation>
    </message>
    <message>
        <source>Cleared by {name} at {time}: {why}</source>
        <translation>{name} 于 {time} 解冻：{why}</translation>
    </message>
    <message>
        <source>Operator: {name}</source>
        <translation>操作员：{name}</translation>
    </message>
    <message>
        <source>No waveform is stored.</source>
        <translation>未保存波形。</translation>
    </message>
    <message>
        <source>This ends any hold on {serial} and allows it its attempts again. If its last verdict was PASS, it may then be shipped.</source>
        <translation>此操作将解除 {serial} 的冻结（如有），并恢复其可测次数。若其最后一次判定为合格，之后即可出货。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>解冻</translation>
    </message>
    <message>
        <source>Save the certificate</source>
        <translation>保存证书</translation>
    </message>
    <message>
        <source>Wrote {file}. Print it from the browser.</source>
        <translation>已写入 {file}。请在浏览器中打印。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export the tests found</source>
        <translation>导出查询结果</translation>
    </message>
    <message>
        <source>Table as {format}…</source>
        <translation>表格，{format} 格式…</translation>
    </message>
    <message>
        <source>Recordings as {format}…</source>
        <translation>波形，{format} 格式…</translation>
    </message>
    <message>
        <source>Wrote {tests} tests to {file}.</source>
        <translation>已将 {tests} 条测试写入 {file}。</translation>
    </message>
    <message>
        <source>Left out {left_out}: cut short, or with no waveform.</source>
        <translation>已略过 {left_out} 条：测试中断或没有波形。</translation>
    </message>
</context>
<context>
    <name>Selection</name>
    <message>
        <source>Any station</source>
        <translation>全部测试台</translation>
    </message>
    <message>
        <source>Any lot</source>
        <translation>全部批次</translation>
    </message>
    <message>
        <source>This shift</source>
        <translation>本班次</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
</context>
<context>
    <name>SerialField</name>
    <message>
        <source>Too early: scan again</source>
        <translation>过早：请重新扫描</translation>
    </message>
</context>
<context>
    <name>SettingsStep</name>
    <message>
        <source>The rig, as in station.toml. Rig check lists the ports and devices that it can find.</source>
        <translation>台架配置，对应 station.toml。“台架检查”会列出能找到的端口和设备。</translation>
    </message>
    <message>
        <source>Check and save</source>
        <translation>检查并保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Saved. Close the station and open it again to use them.</source>
        <translation>已保存。关闭并重新打开测试台后生效。</translation>
    </message>
</context>
<context>
    <name>SignInForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>恢复码</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>确认密码</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Engineers and administrators only. Testing needs no account.</source>
        <translation>仅限工程师和管理员。测试无需账户。</translation>
    </message>
    <message>
        <source>Create the first administrator</source>
        <translation>创建首位管理员</translation>
    </message>
    <message>
        <source>There is no default password. Choose one of at least 8 characters.</source>
        <translation>没有默认密码。请设置至少 8 个字符的密码。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Choose a new password</source>
        <translation>设置新密码</translation>
    </message>
    <message>
        <source>The first administrator was given a recovery code. For any other account, ask an administrator.</source>
        <translation>首位管理员持有恢复码。其他账户请联系管理员。</translation>
    </message>
    <message>
        <source>Set password</source>
        <translation>设置密码</translation>
    </message>
    <message>
        <source>Keep this recovery code</source>
        <translation>请妥善保管此恢复码</translation>
    </message>
    <message>
        <source>It is your way back in after a lost password, and is shown only now.</source>
        <translation>忘记密码时凭此码找回，仅显示这一次。</translation>
    </message>
    <message>
        <source>I have written it down</source>
        <translation>我已记下</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Lost password</source>
        <translation>忘记密码</translation>
    </message>
</context>
<context>
    <name>SimulationStrip</name>
    <message>
        <source>Any, by chance</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>The current is simulated. No real motor is judged.</source>
        <translation>电流为仿真数据，不判定真实电机。</translation>
    </message>
    <message>
        <source>The current is simulated, but the relays really switch.</source>
        <translation>电流为仿真数据，但继电器会真实动作！</translation>
    </message>
    <message>
        <source>SIMULATION</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>Next motor (F3)</source>
        <translation>下一台电机 (F3)</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>There is more: point here to read it all.</source>
        <translation>还有更多内容：将鼠标移到此处查看。</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>强制放行</translation>
    </message>
</context>
<context>
    <name>StepMenu</name>
    <message>
        <source>Motor type</source>
        <translation>电机型号</translation>
    </message>
</context>
<context>
    <name>StorageScreen</name>
    <message>
        <source>The records are in {folder}.</source>
        <translation>记录保存在 {folder}。</translation>
    </message>
    <message>
        <source>Days left, at the last week&apos;s pace</source>
        <translation>剩余天数（按最近一周用量）</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>可用空间</translation>
    </message>
    <message>
        <source>Reserve: no test starts below it</source>
        <translation>预留空间：低于此值不启动测试</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Off. Every waveform is kept for good.</source>
        <translation>已关闭。所有波形永久保留。</translation>
    </message>
    <message>
        <source>The waveforms of plain passes go after {days} days. Their records stay, and so does every waveform that is failed, labelled or yet to reach the plant.</source>
        <translation>普通合格品的波形在 {days} 天后删除，记录仍保留。不合格、已标注或尚未上传工厂的波形也会保留。</translation>
    </message>
    <message>
        <source>One file with the records, accounts, models, recipes and settings. Testing goes on meanwhile. To restore it, close the station and run: motor-station restore FILE</source>
        <translation>将记录、账户、模型、配方和设置存为一个文件，期间可继续测试。恢复时请关闭测试台并运行：motor-station restore FILE</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>保留期限</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Wrote {file}.</source>
        <translation>已写入 {file}。</translation>
    </message>
    <message>
        <source>Save the backup</source>
        <translation>保存备份</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>Nest: serial</source>
        <translation>工位：序列号</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>First pass</source>
        <translation>直通率</translation>
    </message>
    <message>
        <source>This shift, since {time}</source>
        <translation>本班次，自 {time} 起</translation>
    </message>
    <message>
        <source>HELD</source>
        <translation>已冻结</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>Start-up (s)</source>
        <translation>启动 (s)</translation>
    </message>
    <message>
        <source>Running (s). Green: good motors</source>
        <translation>运转 (s)。绿色：良品</translation>
    </message>
    <message>
        <source>Current (A)</source>
        <translation>电流 (A)</translation>
    </message>
</context>
<context>
    <name>TrainStep</name>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>This makes a candidate from the labelled recordings. Testing goes on meanwhile.</source>
        <translation>用已标注的波形生成候选模型，期间可继续测试。</translation>
    </message>
    <message>
        <source>Guarded: also fails faults that it was not taught</source>
        <translation>防护法：未学过的故障也判为不合格</translation>
    </message>
    <message>
        <source>The paper&apos;s: the classifier alone, for comparison</source>
        <translation>论文法：仅用分类器，供对比</translation>
    </message>
    <message>
        <source>Each recording with no motor id is of a different motor</source>
        <translation>没有电机编号的波形均来自不同电机</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Test length (s)</source>
        <translation>测试时长 (s)</translation>
    </message>
    <message>
        <source>Labelled motors: {good} good, {bad} bad.</source>
        <translation>已标注电机：良品 {good} 台，不良品 {bad} 台。</translation>
    </message>
    <message>
        <source>Candidate {number} is fit for release.</source>
        <translation>候选模型 {number} 达到发布要求。</translation>
    </message>
    <message>
        <source>Candidate {number} is not fit for release.</source>
        <translation>候选模型 {number} 未达到发布要求。</translation>
    </message>
</context>
<context>
    <name>TryStep</name>
    <message>
        <source>Replay stored tests, or let a candidate judge new ones in shadow. No verdict changes.</source>
        <translation>回放已存测试，或让候选模型以影子模式判定新测试。实际判定不变。</translation>
    </message>
    <message>
        <source>With the unsaved limits under Motor type</source>
        <translation>使用“电机型号”中未保存的限值</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>Your label</source>
        <translation>您的标签</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>原判定</translation>
    </message>
    <message>
        <source>Would be</source>
        <translation>新判定</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Latest tests</source>
        <translation>最近的测试</translation>
    </message>
    <message>
        <source>End the shadowing</source>
        <translation>结束影子运行</translation>
    </message>
    <message>
        <source>Run in shadow</source>
        <translation>影子运行</translation>
    </message>
    <message>
        <source>Press Replay to list the verdicts that would change.</source>
        <translation>按“回放”列出将会改变的判定。</translation>
    </message>
    <message>
        <source>In shadow, it has disagreed on {changed} of {count} tests.</source>
        <translation>影子运行的 {count} 次测试中，有 {changed} 次判定不一致。</translation>
    </message>
    <message>
        <source>{changed} of {count} verdicts would change.</source>
        <translation>{count} 个判定中有 {changed} 个将会改变。</translation>
    </message>
</context>
<context>
    <name>UnderstandStep</name>
    <message>
        <source>How the model did on motors that it was not trained on, and what it looks at.</source>
        <translation>模型在未参与训练的电机上的表现，以及它的判定依据。</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>特征选择法</translation>
    </message>
    <message>
        <source>Good rejected</source>
        <translation>良品误判</translation>
    </message>
    <message>
        <source>Bad passed</source>
        <translation>不良品漏判</translation>
    </message>
    <message>
        <source>Named rightly</source>
        <translation>故障识别正确率</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Compare selectors</source>
        <translation>比较特征选择法</translation>
    </message>
    <message>
        <source>GVFS study</source>
        <translation>GVFS 研究</translation>
    </message>
    <message>
        <source>MIC study</source>
        <translation>MIC 研究</translation>
    </message>
    <message>
        <source>Open to print</source>
        <translation>打开以打印</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Train a model first; its report then appears here.</source>
        <translation>请先训练模型，报告将显示在此处。</translation>
    </message>
    <message>
        <source>Drawing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>Selectors</source>
        <translation>特征选择法</translation>
    </message>
    <message>
        <source>To use one, choose it under Motor type, Training, and train again.</source>
        <translation>如需使用，请在“电机型号”的“训练”中选择，然后重新训练。</translation>
    </message>
</context>
<context>
    <name>UsersStep</name>
    <message>
        <source>Engineers change recipes, labels and models. Administrators also override, and keep users and settings. To end an account, set its role to Closed.</source>
        <translation>工程师可更改配方、标签和模型。管理员还可强制放行，并管理用户和设置。要停用账户，请将其角色设为“已停用”。</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>工程师</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>管理员</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>新密码</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>确认密码</translation>
    </message>
    <message>
        <source>Add user</source>
        <translation>添加用户</translation>
    </message>
    <message>
        <source>Set password</source>
        <translation>设置密码</translation>
    </message>
    <message>
        <source>Set role</source>
        <translation>设置角色</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>已完成。</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>READY</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>The motor is powered. Keep your hands clear.</source>
        <translation>电机已通电，请勿伸手触碰！</translation>
    </message>
    <message>
        <source>TESTING</source>
        <translation>测试中</translation>
    </message>
    <message>
        <source>NOT STARTED</source>
        <translation>未启动</translation>
    </message>
    <message>
        <source>As expected. Put the reference motor back in its place.</source>
        <translation>符合预期。请将样件放回原处。</translation>
    </message>
    <message>
        <source>The reference motor was misjudged. Call an engineer.</source>
        <translation>样件判定错误。请联系工程师。</translation>
    </message>
    <message>
        <source>This attempt found no fault, but an earlier one did.</source>
        <translation>本次未发现故障，但之前的测试发现过。</translation>
    </message>
    <message>
        <source>Put the motor aside. Only an engineer can clear it.</source>
        <translation>请隔离此电机。只有工程师可以解冻。</translation>
    </message>
    <message>
        <source>HELD</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>{fault}. Put the motor in the reject bin.</source>
        <translation>{fault}。请将电机放入不良品箱。</translation>
    </message>
    <message>
        <source>Send the motor on, and load the next.</source>
        <translation>电机流入下道工序，请放入下一台。</translation>
    </message>
    <message>
        <source>This test does not clear the motor.</source>
        <translation>本次测试不能作为放行依据。</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>样件</translation>
    </message>
    <message>
        <source>held</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>attempt {number}</source>
        <translation>第 {number} 次</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Whole plant</source>
        <translation>全厂</translation>
    </message>
    <message>
        <source>Motor Station: SIMULATION</source>
        <translation>Motor Station：仿真</translation>
    </message>
    <message>
        <source>Motor Station</source>
        <translation>Motor Station</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Rig check</source>
        <translation>台架检查</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>No model: tests are only recorded</source>
        <translation>无模型：测试仅作记录</translation>
    </message>
    <message>
        <source>Demonstration model, trained on simulated motors</source>
        <translation>演示模型，基于仿真电机训练</translation>
    </message>
    <message>
        <source>Model: {name} (provisional)</source>
        <translation>模型：{name}（临时）</translation>
    </message>
    <message>
        <source>Model: {name}</source>
        <translation>模型：{name}</translation>
    </message>
    <message>
        <source>The language changes when the job ends</source>
        <translation>任务结束后切换语言</translation>
    </message>
</context>
<context>
    <name>YieldScreen</name>
    <message>
        <source>Each motor counts once, by its first verdict. Retests do not count.</source>
        <translation>每台电机按首次判定计一次，复测不计。</translation>
    </message>
    <message>
        <source>First-pass yield</source>
        <translation>直通率</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>电机数</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>不良数</translation>
    </message>
    <message>
        <source>By shift</source>
        <translation>按班次</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>按批次</translation>
    </message>
    <message>
        <source>By nest</source>
        <translation>按工位</translation>
    </message>
    <message>
        <source>By station</source>
        <translation>按测试台</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>良率</translation>
    </message>
    <message>
        <source>Share of the rejects (%). Line: running total</source>
        <translation>不良占比 (%)。折线：累计</translation>
    </message>
    <message>
        <source>Nest {number}</source>
        <translation>工位 {number}</translation>
    </message>
    <message>
        <source>No lot</source>
        <translation>无批次</translation>
    </message>
    <message>
        <source>Commonest faults</source>
        <translation>主要故障</translation>
    </message>
    <message>
        <source>No rejects</source>
        <translation>无不良品</translation>
    </message>
    <message>
        <source>No current</source>
        <translation>无电流</translation>
    </message>
</context>
<context>
    <name>application</name>
    <message>
        <source>Motor Station cannot start</source>
        <translation>Motor Station 无法启动</translation>
    </message>
</context>
<context>
    <name>catalogue</name>
    <message>
        <source>The model {model} has not been accepted on this rig ({rig}).</source>
        <translation>模型 {model} 尚未在本台架（{rig}）上验收。</translation>
    </message>
    <message>
        <source>An engineer must run known motors on each nest as references, then accept the rig.</source>
        <translation>须由工程师在每个工位测试已知样件，然后验收台架。</translation>
    </message>
    <message>
        <source>Nest {nest} has not judged a known good motor on this rig.</source>
        <translation>本台架的工位 {nest} 尚未判定过已知良品。</translation>
    </message>
    <message>
        <source>Run one as a reference.</source>
        <translation>请测试一台作为样件。</translation>
    </message>
    <message>
        <source>Nest {nest} has not judged a known bad motor on this rig.</source>
        <translation>本台架的工位 {nest} 尚未判定过已知不良品。</translation>
    </message>
    <message>
        <source>Nest {nest} misjudged the reference motor {serial}.</source>
        <translation>工位 {nest} 对样件 {serial} 判定错误。</translation>
    </message>
    <message>
        <source>Mend the rig and run that motor again, or train a model on this rig.</source>
        <translation>请修复台架后重测该电机，或在本台架上训练模型。</translation>
    </message>
    <message>
        <source>The model {model} is accepted on this rig.</source>
        <translation>模型 {model} 已在本台架上验收。</translation>
    </message>
    <message>
        <source>Serial port {port}: {description}</source>
        <translation>串口 {port}：{description}</translation>
    </message>
    <message>
        <source>No serial ports were found.</source>
        <translation>未找到串口。</translation>
    </message>
    <message>
        <source>NI device {device}: {product}</source>
        <translation>NI 设备 {device}：{product}</translation>
    </message>
    <message>
        <source>No NI devices were found.</source>
        <translation>未找到 NI 设备。</translation>
    </message>
    <message>
        <source>The settings in {folder} are valid.</source>
        <translation>{folder} 中的设置有效。</translation>
    </message>
    <message>
        <source>The recipe {recipe} is valid.</source>
        <translation>配方 {recipe} 有效。</translation>
    </message>
    <message>
        <source>DAQ: {rig}. Relay board: {relay}.</source>
        <translation>采集卡：{rig}。继电器板：{relay}。</translation>
    </message>
    <message>
        <source>There is no released model for {recipe}, so tests are only RECORDED.</source>
        <translation>{recipe} 没有已发布的模型，测试结果仅为“已记录”。</translation>
    </message>
    <message>
        <source>The DAQ samples at {rate_hz:.6g} Hz; the recipe asks for {wanted_hz:.6g} Hz.</source>
        <translation>采集卡采样率为 {rate_hz:.6g} Hz；配方要求 {wanted_hz:.6g} Hz。</translation>
    </message>
    <message>
        <source>Nest {nest}: offset {offset_ma:.1f} mA, noise {noise_ma:.1f} mA RMS.</source>
        <translation>工位 {nest}：零偏 {offset_ma:.1f} mA，噪声 {noise_ma:.1f} mA RMS。</translation>
    </message>
    <message>
        <source>Nest {nest}: offset {offset_ma:.1f} mA, noise {noise_ma:.1f} mA RMS, which is too much.</source>
        <translation>工位 {nest}：零偏 {offset_ma:.1f} mA，噪声 {noise_ma:.1f} mA RMS，超出允许范围。</translation>
    </message>
    <message>
        <source>Check the terminal mode, the ground, the shielding and the relay.</source>
        <translation>请检查接线端模式、接地、屏蔽和继电器。</translation>
    </message>
    <message>
        <source>The supply is at {supply_v:.2f} V.</source>
        <translation>电源电压为 {supply_v:.2f} V。</translation>
    </message>
    <message>
        <source>Nest {nest}: polarity is right, inrush {inrush_a:.2f} A, relay delay {delay_ms:.0f} ms.</source>
        <translation>工位 {nest}：极性正确，启动电流 {inrush_a:.2f} A，继电器延时 {delay_ms:.0f} ms。</translation>
    </message>
    <message>
        <source>Nest {nest}: the relay was switched, and no current flowed.</source>
        <translation>工位 {nest}：继电器已动作，但没有电流。</translation>
    </message>
    <message>
        <source>Put a motor in the nest to measure polarity and relay delay.</source>
        <translation>请在工位放入电机，以测量极性和继电器延时。</translation>
    </message>
    <message>
        <source>Nest {nest}: {cause}</source>
        <translation>工位 {nest}：{cause}</translation>
    </message>
    <message>
        <source>The name, or the password or code, is wrong.</source>
        <translation>用户名、密码或恢复码错误。</translation>
    </message>
    <message>
        <source>Try again. An administrator can set a new password for you.</source>
        <translation>请重试。管理员可为您重设密码。</translation>
    </message>
    <message>
        <source>There were too many wrong tries.</source>
        <translation>错误次数过多。</translation>
    </message>
    <message>
        <source>Wait {seconds} s, then try again.</source>
        <translation>请等待 {seconds} s 后重试。</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>您已退出登录。</translation>
    </message>
    <message>
        <source>Sign in again.</source>
        <translation>请重新登录。</translation>
    </message>
    <message>
        <source>This station has no accounts yet.</source>
        <translation>本测试台还没有账户。</translation>
    </message>
    <message>
        <source>Create the first administrator in the Admin tab, or with `motor-station user add`.</source>
        <translation>请在“管理”页或用 `motor-station user add` 创建首位管理员。</translation>
    </message>
    <message>
        <source>Only an administrator may do this.</source>
        <translation>只有管理员可以执行此操作。</translation>
    </message>
    <message>
        <source>Ask one to sign in.</source>
        <translation>请管理员登录。</translation>
    </message>
    <message>
        <source>That would leave the station with no administrator.</source>
        <translation>此操作会使测试台没有管理员。</translation>
    </message>
    <message>
        <source>Make another one first.</source>
        <translation>请先另设一位管理员。</translation>
    </message>
    <message>
        <source>There is an account called {name} already.</source>
        <translation>已存在名为 {name} 的账户。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>There is no account called {name}.</source>
        <translation>没有名为 {name} 的账户。</translation>
    </message>
    <message>
        <source>Check the list of users.</source>
        <translation>请查看用户列表。</translation>
    </message>
    <message>
        <source>The password is too short.</source>
        <translation>密码太短。</translation>
    </message>
    <message>
        <source>Use at least {length} characters.</source>
        <translation>请使用至少 {length} 个字符。</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>两次输入的密码不一致。</translation>
    </message>
    <message>
        <source>Type them again.</source>
        <translation>请重新输入。</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>需要填写名称。</translation>
    </message>
    <message>
        <source>Give one of up to 64 characters.</source>
        <translation>名称最多 64 个字符。</translation>
    </message>
    <message>
        <source>The audit log needs a reason for this change.</source>
        <translation>审计日志需要此次变更的原因。</translation>
    </message>
    <message>
        <source>Say in a few words why you make it.</source>
        <translation>请简要说明原因。</translation>
    </message>
    <message>
        <source>{name} cannot be the name of a motor type.</source>
        <translation>{name} 不能用作电机型号名称。</translation>
    </message>
    <message>
        <source>Use up to 40 letters, digits, - and _, differing from other types in more than their case.</source>
        <translation>请使用最多 40 个字母、数字、- 和 _，且与其他型号不能只有大小写之别。</translation>
    </message>
    <message>
        <source>A label is needed, and unknown is not one.</source>
        <translation>需要填写标签，unknown 不能用作标签。</translation>
    </message>
    <message>
        <source>Give healthy, or name the fault.</source>
        <translation>请填写 healthy 或故障名称。</translation>
    </message>
    <message>
        <source>No recordings were chosen.</source>
        <translation>未选择波形。</translation>
    </message>
    <message>
        <source>Choose some first.</source>
        <translation>请先选择。</translation>
    </message>
    <message>
        <source>There is no change of labels to undo.</source>
        <translation>没有可撤销的标签更改。</translation>
    </message>
    <message>
        <source>No recording of {recipe} is labelled healthy yet.</source>
        <translation>{recipe} 还没有标注为 healthy 的波形。</translation>
    </message>
    <message>
        <source>Collect or import good motors, and label them.</source>
        <translation>请采集或导入良品并标注。</translation>
    </message>
    <message>
        <source>This test&apos;s waveform is no longer stored.</source>
        <translation>此测试的波形已不再保存。</translation>
    </message>
    <message>
        <source>There is no model number {number}.</source>
        <translation>没有编号为 {number} 的模型。</translation>
    </message>
    <message>
        <source>See `motor-station model list`.</source>
        <translation>请查看 `motor-station model list`。</translation>
    </message>
    <message>
        <source>No model is released for {recipe}.</source>
        <translation>{recipe} 没有已发布的模型。</translation>
    </message>
    <message>
        <source>Another model was released while this one was being checked.</source>
        <translation>检查此模型期间，另一个模型已发布。</translation>
    </message>
    <message>
        <source>Look at the list of models, then try again.</source>
        <translation>请查看模型列表后重试。</translation>
    </message>
    <message>
        <source>The model is not fit for release.</source>
        <translation>模型未达到发布要求。</translation>
    </message>
    <message>
        <source>The model&apos;s bound of {bound:.1%} is over the {allowed:.1%} of this station&apos;s release.{key}.</source>
        <translation>模型的上限 {bound:.1%} 超过本测试台 release.{key} 规定的 {allowed:.1%}。</translation>
    </message>
    <message>
        <source>It passes {count} known bad motors that fail now: {serials}.</source>
        <translation>它会将 {count} 台目前判为不合格的已知不良品判为合格：{serials}。</translation>
    </message>
    <message>
        <source>It gives ERROR for {count} known motors that are judged now: {serials}.</source>
        <translation>它对目前可判定的 {count} 台已知电机给出“异常”：{serials}。</translation>
    </message>
    <message>
        <source>It rejects {count} known good motors, against {live} now. New ones: {serials}.</source>
        <translation>它会误判 {count} 台已知良品，目前为 {live} 台。新增：{serials}。</translation>
    </message>
    <message>
        <source>It loosens release.{key} from {was:.1%} to {allowed:.1%}.</source>
        <translation>它将 release.{key} 从 {was:.1%} 放宽到 {allowed:.1%}。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未作任何更改。</translation>
    </message>
    <message>
        <source>An administrator may override this; the station then shows as provisional.</source>
        <translation>管理员可强制放行；之后测试台将显示“临时”。</translation>
    </message>
    <message>
        <source>The job ended unexpectedly (status {status}), and changed nothing.</source>
        <translation>任务意外结束（状态 {status}），未作任何更改。</translation>
    </message>
    <message>
        <source>Try again. If it recurs, the station&apos;s log has its last words.</source>
        <translation>请重试。若再次出现，请查看测试台日志中该任务的最后输出。</translation>
    </message>
    <message>
        <source>The job was cancelled.</source>
        <translation>任务已取消。</translation>
    </message>
    <message>
        <source>The recipe {recipe} has only {count} versions.</source>
        <translation>配方 {recipe} 只有 {count} 个版本。</translation>
    </message>
    <message>
        <source>This page is still working.</source>
        <translation>此页面仍在处理中。</translation>
    </message>
    <message>
        <source>Wait until it ends, or cancel it.</source>
        <translation>请等待结束，或取消。</translation>
    </message>
    <message>
        <source>{key}: {value} could be read in two ways.</source>
        <translation>{key}：{value} 有歧义。</translation>
    </message>
    <message>
        <source>{value} is not a number.</source>
        <translation>{value} 不是数字。</translation>
    </message>
    <message>
        <source>Type one, or leave the field empty.</source>
        <translation>请输入数字，或留空。</translation>
    </message>
    <message>
        <source>This PC has no way to play sound.</source>
        <translation>本机无法播放声音。</translation>
    </message>
    <message>
        <source>Connect a speaker. On Linux, install PipeWire, PulseAudio or alsa-utils.</source>
        <translation>请连接扬声器。Linux 上请安装 PipeWire、PulseAudio 或 alsa-utils。</translation>
    </message>
    <message>
        <source>There is no file or folder {file}.</source>
        <translation>文件或文件夹 {file} 不存在。</translation>
    </message>
    <message>
        <source>Check its name and place.</source>
        <translation>请检查名称和位置。</translation>
    </message>
    <message>
        <source>{file} is not a file.</source>
        <translation>{file} 不是文件。</translation>
    </message>
    <message>
        <source>Give one recording file.</source>
        <translation>请指定一个波形文件。</translation>
    </message>
    <message>
        <source>{file} cannot be read: {detail}.</source>
        <translation>无法读取 {file}：{detail}。</translation>
    </message>
    <message>
        <source>Check that you may read it, and close any program that holds it open.</source>
        <translation>请确认有读取权限，并关闭占用它的程序。</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <translation>{file} 为空。</translation>
    </message>
    <message>
        <source>Copy it again, or record again.</source>
        <translation>请重新复制或重新采集。</translation>
    </message>
    <message>
        <source>{file} is too large: {size_mib:.0f} MiB unpacked, and the limit is {limit_mib} MiB.</source>
        <translation>{file} 过大：解压后为 {size_mib:.0f} MiB，上限为 {limit_mib} MiB。</translation>
    </message>
    <message>
        <source>Split it, or save only the part that is needed.</source>
        <translation>请拆分文件，或只保存需要的部分。</translation>
    </message>
    <message>
        <source>{file} does not fit in this PC&apos;s memory, or states a size that it does not have.</source>
        <translation>{file} 超出本机内存，或声明的大小与实际不符。</translation>
    </message>
    <message>
        <source>{file} is not in a format that the station reads.</source>
        <translation>测试台不支持 {file} 的格式。</translation>
    </message>
    <message>
        <source>Save it as one of: {choices}.</source>
        <translation>请另存为以下格式之一：{choices}。</translation>
    </message>
    <message>
        <source>{file} is damaged, cut off or not a {format} file: {detail}.</source>
        <translation>{file} 已损坏、不完整或不是 {format} 文件：{detail}。</translation>
    </message>
    <message>
        <source>Copy or export it again.</source>
        <translation>请重新复制或导出。</translation>
    </message>
    <message>
        <source>{file} is cut off: it ends at byte {byte}, before its samples do.</source>
        <translation>{file} 不完整：在第 {byte} 字节处结束，采样数据未完。</translation>
    </message>
    <message>
        <source>Copy it again once the program that writes it has finished.</source>
        <translation>请等写入程序结束后重新复制。</translation>
    </message>
    <message>
        <source>{file} is empty of samples.</source>
        <translation>{file} 中没有采样点。</translation>
    </message>
    <message>
        <source>Check that the acquisition ran, and save it again.</source>
        <translation>请确认采集已执行，然后重新保存。</translation>
    </message>
    <message>
        <source>{file} is not text, or is in an encoding that the station does not read.</source>
        <translation>{file} 不是文本，或测试台不支持其编码。</translation>
    </message>
    <message>
        <source>Export it as CSV in UTF-8.</source>
        <translation>请导出为 UTF-8 编码的 CSV。</translation>
    </message>
    <message>
        <source>{file} holds pickled Python objects, which could run code and are never loaded.</source>
        <translation>{file} 含有 pickle 序列化的 Python 对象，可能执行代码，一律不予加载。</translation>
    </message>
    <message>
        <source>Save plain numeric arrays.</source>
        <translation>请保存为纯数值数组。</translation>
    </message>
    <message>
        <source>{file} holds no table of samples.</source>
        <translation>{file} 中没有采样数据表。</translation>
    </message>
    <message>
        <source>Export the samples as rows of numbers. A label sheet needs a column headed `file`.</source>
        <translation>请将采样数据按数字行导出。标签表需要标题为 `file` 的列。</translation>
    </message>
    <message>
        <source>{file}, line {line}, column {column}: “{value}” is not a number.</source>
        <translation>{file} 第 {line} 行第 {column} 列：“{value}”不是数字。</translation>
    </message>
    <message>
        <source>Export the recording again.</source>
        <translation>请重新导出波形。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the row has {found} cells, where the table has {expected}.</source>
        <translation>{file} 第 {line} 行：该行有 {found} 个单元格，应为 {expected} 个。</translation>
    </message>
    <message>
        <source>{file} is cut off in line {line}.</source>
        <translation>{file} 在第 {line} 行被截断。</translation>
    </message>
    <message>
        <source>Copy it again once the program that writes it has finished. If the line is whole, end it with a line break.</source>
        <translation>请等写入程序结束后重新复制。若该行完整，请在行末加换行符。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the LVM header is damaged or cut off.</source>
        <translation>{file} 第 {line} 行：LVM 文件头已损坏或不完整。</translation>
    </message>
    <message>
        <source>{file} has no channel {channel}.</source>
        <translation>{file} 没有通道 {channel}。</translation>
    </message>
    <message>
        <source>Choose from: {choices}.</source>
        <translation>可选：{choices}。</translation>
    </message>
    <message>
        <source>{file}: the channel {channel} has no samples.</source>
        <translation>{file}：通道 {channel} 没有采样点。</translation>
    </message>
    <message>
        <source>Choose another channel; `motor-station inspect` lists them.</source>
        <translation>请选择其他通道；可用 `motor-station inspect` 列出。</translation>
    </message>
    <message>
        <source>{file} has several channels or runs: {choices}.</source>
        <translation>{file} 有多个通道或多次测试：{choices}。</translation>
    </message>
    <message>
        <source>Name one with --channel, the manifest&apos;s `channel` column or the recipe&apos;s files.channel.</source>
        <translation>请用 --channel、清单的 `channel` 列或配方的 files.channel 指定一个。</translation>
    </message>
    <message>
        <source>{file} does not state its sample rate.</source>
        <translation>{file} 未注明采样率。</translation>
    </message>
    <message>
        <source>Give it with --rate-hz, the manifest&apos;s `rate_hz` column or the recipe&apos;s files.rate_hz.</source>
        <translation>请用 --rate-hz、清单的 `rate_hz` 列或配方的 files.rate_hz 指定。</translation>
    </message>
    <message>
        <source>The sample rate cannot be {value}.</source>
        <translation>采样率不能为 {value}。</translation>
    </message>
    <message>
        <source>Give a number of hertz above zero.</source>
        <translation>请输入大于零的赫兹数。</translation>
    </message>
    <message>
        <source>The scale cannot be {value}.</source>
        <translation>换算系数不能为 {value}。</translation>
    </message>
    <message>
        <source>Give a number other than zero.</source>
        <translation>请输入非零数字。</translation>
    </message>
    <message>
        <source>The sampling is uneven: the usual step is {usual_ms:.4g} ms, but the one before sample {sample} is {step_ms:.4g} ms.</source>
        <translation>采样不均匀：通常间隔为 {usual_ms:.4g} ms，但第 {sample} 点之前的间隔为 {step_ms:.4g} ms。</translation>
    </message>
    <message>
        <source>Record with a hardware clock, and check that no rows were lost.</source>
        <translation>请用硬件时钟采集，并确认没有丢行。</translation>
    </message>
    <message>
        <source>The sampling is uneven: time does not go forward at sample {sample}.</source>
        <translation>采样不均匀：第 {sample} 点处时间未递增。</translation>
    </message>
    <message>
        <source>Save each run in a file of its own, with its rows in order.</source>
        <translation>请将每次测试单独存为一个文件，各行按顺序排列。</translation>
    </message>
    <message>
        <source>The sampling is uneven: the sample numbers skip or repeat at sample {sample}.</source>
        <translation>采样不均匀：第 {sample} 点处序号跳号或重复。</translation>
    </message>
    <message>
        <source>Check that no rows were lost, and record again.</source>
        <translation>请确认没有丢行，然后重新采集。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the channel {channel} has an empty cell among its samples.</source>
        <translation>{file} 第 {line} 行：通道 {channel} 的采样数据中有空单元格。</translation>
    </message>
    <message>
        <source>The file is cut off: its header states {stated} samples, and it holds {found}.</source>
        <translation>文件不完整：文件头注明 {stated} 个采样点，实际为 {found} 个。</translation>
    </message>
    <message>
        <source>Copy it again. If you shortened it on purpose, correct the header.</source>
        <translation>请重新复制。若是有意截短，请修正文件头。</translation>
    </message>
    <message>
        <source>Channel {channel} is in volts, not amperes.</source>
        <translation>通道 {channel} 的单位是伏特，不是安培。</translation>
    </message>
    <message>
        <source>Give the amperes for each volt (1 / shunt ohms) with --scale, the manifest&apos;s `scale` column or the recipe&apos;s files.scale.</source>
        <translation>请用 --scale、清单的 `scale` 列或配方的 files.scale 指定每伏对应的安培数（1 / 分流器阻值）。</translation>
    </message>
    <message>
        <source>Channel {channel} is in {unit}, and the recipe needs {wanted}.</source>
        <translation>通道 {channel} 的单位是 {unit}，配方需要 {wanted}。</translation>
    </message>
    <message>
        <source>Choose another channel, or give a scale with --scale, the manifest&apos;s `scale` column or the recipe&apos;s files.scale.</source>
        <translation>请选择其他通道，或用 --scale、清单的 `scale` 列或配方的 files.scale 指定换算系数。</translation>
    </message>
    <message>
        <source>An integer WAV file holds shares of full scale, not {wanted}.</source>
        <translation>整数 WAV 文件保存的是满量程比例，而非 {wanted}。</translation>
    </message>
    <message>
        <source>Give the value of full scale with --scale, the manifest&apos;s `scale` column or the recipe&apos;s files.scale.</source>
        <translation>请用 --scale、清单的 `scale` 列或配方的 files.scale 指定满量程值。</translation>
    </message>
    <message>
        <source>{file} holds no recordings.</source>
        <translation>{file} 中没有波形。</translation>
    </message>
    <message>
        <source>Give recording files, a manifest with rows, or a folder of either.</source>
        <translation>请指定波形文件、非空清单，或包含它们的文件夹。</translation>
    </message>
    <message>
        <source>The label sheet {file} cannot be read: {detail}.</source>
        <translation>无法读取标签表 {file}：{detail}。</translation>
    </message>
    <message>
        <source>Save it again as CSV or xlsx.</source>
        <translation>请重新保存为 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>The label sheet {file} has no column headed `file`.</source>
        <translation>标签表 {file} 没有标题为 `file` 的列。</translation>
    </message>
    <message>
        <source>Head the column of file names `file`, and that of labels `label`.</source>
        <translation>请将文件名列的标题设为 `file`，标签列设为 `label`。</translation>
    </message>
    <message>
        <source>{file}, line {line}: two columns are headed `{column}`, and they differ.</source>
        <translation>{file} 第 {line} 行：有两列标题同为 `{column}`，但内容不同。</translation>
    </message>
    <message>
        <source>Rename or remove one.</source>
        <translation>请重命名或删除其中一列。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the row has more cells than the header.</source>
        <translation>{file} 第 {line} 行：该行的单元格多于表头。</translation>
    </message>
    <message>
        <source>Put quotes around a name or number that contains the separator.</source>
        <translation>含分隔符的名称或数字请加引号。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the row names no file.</source>
        <translation>{file} 第 {line} 行：该行未填写文件。</translation>
    </message>
    <message>
        <source>Fill in its `file` cell, or remove the row.</source>
        <translation>请填写其 `file` 单元格，或删除该行。</translation>
    </message>
    <message>
        <source>{file}, line {line}: there is no file {value}.</source>
        <translation>{file} 第 {line} 行：文件 {value} 不存在。</translation>
    </message>
    <message>
        <source>Correct the name, which is taken from the sheet&apos;s own folder, or remove the row.</source>
        <translation>请更正名称（相对于表格所在文件夹），或删除该行。</translation>
    </message>
    <message>
        <source>{file}, line {line}: {value} is repeated from line {first}.</source>
        <translation>{file} 第 {line} 行：{value} 与第 {first} 行重复。</translation>
    </message>
    <message>
        <source>Remove one of the two rows.</source>
        <translation>请删除其中一行。</translation>
    </message>
    <message>
        <source>{file}, line {line}: {column} is “{value}”, which is not a number.</source>
        <translation>{file} 第 {line} 行：{column} 为“{value}”，不是数字。</translation>
    </message>
    <message>
        <source>Write a plain number, such as 10000 or 0.5.</source>
        <translation>请填写纯数字，如 10000 或 0.5。</translation>
    </message>
    <message>
        <source>{file}, line {line}: {column} is “{value}”, which may have decimals or thousands.</source>
        <translation>{file} 第 {line} 行：{column} 为“{value}”，无法区分小数点和千位分隔符。</translation>
    </message>
    <message>
        <source>Write it with no thousands separator, and with more or fewer than three decimals.</source>
        <translation>请勿使用千位分隔符，小数位数也不要恰好为三位。</translation>
    </message>
    <message>
        <source>{file}, line {line}: {column} cannot be {value}.</source>
        <translation>{file} 第 {line} 行：{column} 不能为 {value}。</translation>
    </message>
    <message>
        <source>A rate is above zero, and a scale is not zero.</source>
        <translation>采样率须大于零，换算系数不能为零。</translation>
    </message>
    <message>
        <source>{file}, line {line}: {column} is “{value}”.</source>
        <translation>{file} 第 {line} 行：{column} 为“{value}”。</translation>
    </message>
    <message>
        <source>Write true or false, or leave the cell empty.</source>
        <translation>请填写 true 或 false，或留空。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the recording is marked as flawed: {value}</source>
        <translation>{file} 第 {line} 行：该波形被标记为有缺陷：{value}</translation>
    </message>
    <message>
        <source>The `flaws` column is written by export. Record again, or empty the cell.</source>
        <translation>`flaws` 列由导出功能写入。请重新采集，或清空该单元格。</translation>
    </message>
    <message>
        <source>Recordings with no label ({count}): {files}.</source>
        <translation>没有标签的波形（{count}）：{files}。</translation>
    </message>
    <message>
        <source>Give a label sheet with `file` and `label` columns, or a folder with one subfolder a label.</source>
        <translation>请提供含 `file` 和 `label` 列的标签表，或按标签分子文件夹的文件夹。</translation>
    </message>
    <message>
        <source>No recording has the good label, `healthy`. The labels found are: {labels}.</source>
        <translation>没有波形带良品标签 `healthy`。找到的标签有：{labels}。</translation>
    </message>
    <message>
        <source>Label good motors `healthy`, or list your word for good in the recipe&apos;s files.good_labels.</source>
        <translation>请将良品标注为 `healthy`，或在配方的 files.good_labels 中列出您对良品的称呼。</translation>
    </message>
    <message>
        <source>There is no export format {format}.</source>
        <translation>没有导出格式 {format}。</translation>
    </message>
    <message>
        <source>The folder {folder} already holds an export.</source>
        <translation>文件夹 {folder} 中已有导出内容。</translation>
    </message>
    <message>
        <source>Export to a new or empty folder.</source>
        <translation>请导出到新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>{serial} differs only in capitals from the known motor {known}.</source>
        <translation>{serial} 与已知电机 {known} 仅大小写不同。</translation>
    </message>
    <message>
        <source>Check Caps Lock, and enter it as {known}. If it is another motor, call an engineer.</source>
        <translation>请检查大写锁定键，并按 {known} 输入。若确为另一台电机，请联系工程师。</translation>
    </message>
    <message>
        <source>{file} cannot be written: {detail}.</source>
        <translation>无法写入 {file}：{detail}。</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free space.</source>
        <translation>请检查文件夹权限和可用空间。</translation>
    </message>
    <message>
        <source>The plot {file} cannot be written: {detail}.</source>
        <translation>无法写入图表 {file}：{detail}。</translation>
    </message>
    <message>
        <source>{recipe} has no recording of {wanted}.</source>
        <translation>{recipe} 没有 {wanted} 的波形。</translation>
    </message>
    <message>
        <source>`library list` shows what it has.</source>
        <translation>可用 `library list` 查看已有波形。</translation>
    </message>
    <message>
        <source>Put nothing between thousands. For decimals, use a point and more or fewer than three places.</source>
        <translation>不要使用千位分隔符。小数请用“.”，且小数位数不要恰好为三位。</translation>
    </message>
    <message>
        <source>Give a .png, .svg or .pdf file in a folder that exists.</source>
        <translation>请指定现有文件夹中的 .png、.svg 或 .pdf 文件。</translation>
    </message>
    <message>
        <source>NI-DAQmx is not installed on this PC: install it from ni.com, then start the station again.</source>
        <translation>本机未安装 NI-DAQmx：请从 ni.com 安装，然后重新启动测试台。</translation>
    </message>
    <message>
        <source>The NI-DAQmx on this PC is too old.</source>
        <translation>本机的 NI-DAQmx 版本过旧。</translation>
    </message>
    <message>
        <source>Install a current version from ni.com.</source>
        <translation>请从 ni.com 安装新版本。</translation>
    </message>
    <message>
        <source>This installation cannot reach an NI gRPC device server.</source>
        <translation>当前安装无法连接 NI gRPC 设备服务器。</translation>
    </message>
    <message>
        <source>Install motor-station with its grpc extra, or remove grpc_server from station.toml.</source>
        <translation>请安装带 grpc 附加组件的 motor-station，或从 station.toml 中删除 grpc_server。</translation>
    </message>
    <message>
        <source>The NI gRPC device server does not answer properly ({detail}).</source>
        <translation>NI gRPC 设备服务器响应异常（{detail}）。</translation>
    </message>
    <message>
        <source>Check that it is running, the network cable, and grpc_server in station.toml.</source>
        <translation>请检查服务器是否运行、网线以及 station.toml 中的 grpc_server。</translation>
    </message>
    <message>
        <source>There is no NI device {device}. Found: {choices}.</source>
        <translation>没有 NI 设备 {device}。已找到：{choices}。</translation>
    </message>
    <message>
        <source>Plug it in, or put the name that NI MAX shows for it in station.toml.</source>
        <translation>请插入设备，或将 NI MAX 显示的名称填入 station.toml。</translation>
    </message>
    <message>
        <source>NI-DAQmx does not know the device {device}.</source>
        <translation>NI-DAQmx 无法识别设备 {device}。</translation>
    </message>
    <message>
        <source>{device} is a device simulated by NI MAX, so it is connected to no motor.</source>
        <translation>{device} 是 NI MAX 的仿真设备，未连接任何电机。</translation>
    </message>
    <message>
        <source>Put a real device&apos;s name in station.toml.</source>
        <translation>请在 station.toml 中填写真实设备的名称。</translation>
    </message>
    <message>
        <source>{device} was unplugged or lost its power.</source>
        <translation>{device} 被拔出或已断电。</translation>
    </message>
    <message>
        <source>Plug it in again, then repeat the test.</source>
        <translation>请重新插入，然后重测。</translation>
    </message>
    <message>
        <source>{device} sent no samples in time.</source>
        <translation>{device} 未按时发送采样数据。</translation>
    </message>
    <message>
        <source>Check its cable, then repeat the test.</source>
        <translation>请检查其线缆，然后重测。</translation>
    </message>
    <message>
        <source>{device} delivered only some of the samples.</source>
        <translation>{device} 只传回了部分采样数据。</translation>
    </message>
    <message>
        <source>{device} lost samples because the PC did not collect them in time.</source>
        <translation>电脑读取不及时，{device} 丢失了采样点。</translation>
    </message>
    <message>
        <source>Close other programs, plug it in without a USB hub, then repeat the test.</source>
        <translation>请关闭其他程序，不经 USB 集线器直接连接，然后重测。</translation>
    </message>
    <message>
        <source>{device} finished its capture before the test was over.</source>
        <translation>{device} 在测试结束前就完成了采集。</translation>
    </message>
    <message>
        <source>Close other programs that slow the PC down, then repeat the test.</source>
        <translation>请关闭拖慢电脑的其他程序，然后重测。</translation>
    </message>
    <message>
        <source>{device} is not sampling.</source>
        <translation>{device} 未在采样。</translation>
    </message>
    <message>
        <source>Repeat the test.</source>
        <translation>请重测。</translation>
    </message>
    <message>
        <source>The relay lines of {device} are not connected to the station.</source>
        <translation>{device} 的继电器控制线未连接到测试台。</translation>
    </message>
    <message>
        <source>Check that the device is plugged in, then repeat the test.</source>
        <translation>请确认设备已插好，然后重测。</translation>
    </message>
    <message>
        <source>{device} is in use by another program.</source>
        <translation>{device} 正被其他程序占用。</translation>
    </message>
    <message>
        <source>Close the other station, program or NI MAX test panel, then repeat the test.</source>
        <translation>请关闭另一个测试台、程序或 NI MAX 测试面板，然后重测。</translation>
    </message>
    <message>
        <source>{device} has no such input or line. NI-DAQmx says: {detail}</source>
        <translation>{device} 没有该输入或数字线。NI-DAQmx 提示：{detail}</translation>
    </message>
    <message>
        <source>Correct the nests&apos; inputs, daq.supply_input or relay.lines in station.toml.</source>
        <translation>请更正 station.toml 中各工位的输入、daq.supply_input 或 relay.lines。</translation>
    </message>
    <message>
        <source>{channel} stands for several channels.</source>
        <translation>{channel} 代表多个通道。</translation>
    </message>
    <message>
        <source>Name each input or line on its own in station.toml, such as ai0 or Dev1/port0/line0.</source>
        <translation>请在 station.toml 中逐一填写输入或数字线，如 ai0 或 Dev1/port0/line0。</translation>
    </message>
    <message>
        <source>{device} cannot measure {range_v:g} V.</source>
        <translation>{device} 无法测量 {range_v:g} V。</translation>
    </message>
    <message>
        <source>Set daq.range_v in station.toml to one of: {choices}.</source>
        <translation>请将 station.toml 中的 daq.range_v 设为以下之一：{choices}。</translation>
    </message>
    <message>
        <source>The supply would put {input_v:g} V on an input whose range ends at {range_v:g} V.</source>
        <translation>电源会向量程上限为 {range_v:g} V 的输入施加 {input_v:g} V。</translation>
    </message>
    <message>
        <source>Measure it through a voltage divider, and state its ratio as daq.supply_divider.</source>
        <translation>请通过分压器测量，并在 daq.supply_divider 中填写分压比。</translation>
    </message>
    <message>
        <source>{device} cannot sample this many inputs at the recipe&apos;s rate.</source>
        <translation>{device} 无法以配方的采样率采集这么多路输入。</translation>
    </message>
    <message>
        <source>Use fewer nests, leave out daq.supply_input, or use a faster device.</source>
        <translation>请减少工位、去掉 daq.supply_input，或换用更快的设备。</translation>
    </message>
    <message>
        <source>{device} refuses a setting. NI-DAQmx says: {detail}</source>
        <translation>{device} 不接受某项设置。NI-DAQmx 提示：{detail}</translation>
    </message>
    <message>
        <source>Check daq.terminal and daq.range_v in station.toml, and the recipe&apos;s rate.</source>
        <translation>请检查 station.toml 中的 daq.terminal、daq.range_v 以及配方的采样率。</translation>
    </message>
    <message>
        <source>The watchdog of {device} cut the power because the station stalled.</source>
        <translation>测试台无响应，{device} 的看门狗已切断电源。</translation>
    </message>
    <message>
        <source>The watchdog of the chassis that holds {device} has expired.</source>
        <translation>{device} 所在机箱的看门狗已超时。</translation>
    </message>
    <message>
        <source>Switch the motor supply off, reset the chassis in NI MAX, then repeat the test.</source>
        <translation>请关闭电机电源，在 NI MAX 中重置机箱，然后重测。</translation>
    </message>
    <message>
        <source>{device} failed. NI-DAQmx says: {detail}</source>
        <translation>{device} 出现故障。NI-DAQmx 提示：{detail}</translation>
    </message>
    <message>
        <source>Unplug it and plug it in again. If that does not help, run its self-test in NI MAX.</source>
        <translation>请重新插拔。若无效，请在 NI MAX 中运行自检。</translation>
    </message>
    <message>
        <source>The serial port {port} cannot be opened.</source>
        <translation>无法打开串口 {port}。</translation>
    </message>
    <message>
        <source>Plug the device in, or correct its port in station.toml; motor-station doctor lists them.</source>
        <translation>请插入设备，或在 station.toml 中更正端口；可用 motor-station doctor 列出端口。</translation>
    </message>
    <message>
        <source>The serial port {port} is in use by another program.</source>
        <translation>串口 {port} 正被其他程序占用。</translation>
    </message>
    <message>
        <source>Close the other station or program, then try again.</source>
        <translation>请关闭另一个测试台或程序后重试。</translation>
    </message>
    <message>
        <source>This user may not open the serial port {port}.</source>
        <translation>当前用户无权打开串口 {port}。</translation>
    </message>
    <message>
        <source>Add the user to the port&apos;s group (usually dialout), then log in again.</source>
        <translation>请将用户加入该端口所属的组（通常为 dialout），然后重新登录。</translation>
    </message>
    <message>
        <source>The serial port {port} cannot run at {baud} baud.</source>
        <translation>串口 {port} 不支持波特率 {baud}。</translation>
    </message>
    <message>
        <source>Correct baud in station.toml.</source>
        <translation>请更正 station.toml 中的 baud。</translation>
    </message>
    <message>
        <source>The device on {port} is not connected.</source>
        <translation>{port} 上的设备未连接。</translation>
    </message>
    <message>
        <source>Check its cable and plug it in again.</source>
        <translation>请检查线缆并重新插入。</translation>
    </message>
    <message>
        <source>There is no relay {relay}.</source>
        <translation>没有继电器 {relay}。</translation>
    </message>
    <message>
        <source>Use relays 1 to {count} in station.toml.</source>
        <translation>请在 station.toml 中使用继电器 1 至 {count}。</translation>
    </message>
    <message>
        <source>The relay board on {port} does not answer.</source>
        <translation>{port} 上的继电器板无响应。</translation>
    </message>
    <message>
        <source>Check its power and cable, and relay.kind, relay.baud and relay.address in station.toml.</source>
        <translation>请检查其电源、线缆，以及 station.toml 中的 relay.kind、relay.baud 和 relay.address。</translation>
    </message>
    <message>
        <source>The relay board on {port} sent something unexpected: {received}.</source>
        <translation>{port} 上的继电器板返回了异常数据：{received}。</translation>
    </message>
    <message>
        <source>Check relay.port, relay.kind and relay.baud, and keep its cable away from the motor leads.</source>
        <translation>请检查 relay.port、relay.kind 和 relay.baud，并使其线缆远离电机引线。</translation>
    </message>
    <message>
        <source>The relay board on {port} refused a command (Modbus exception {exception}).</source>
        <translation>{port} 上的继电器板拒绝了命令（Modbus 异常 {exception}）。</translation>
    </message>
    <message>
        <source>Check that it has this relay, and Waveshare firmware from September 2021 or later.</source>
        <translation>请确认板上有此继电器，且 Waveshare 固件为 2021 年 9 月或更新版本。</translation>
    </message>
    <message>
        <source>Relay {relay} on {port} did not switch on.</source>
        <translation>{port} 上的继电器 {relay} 未吸合。</translation>
    </message>
    <message>
        <source>Check that the board has this relay, and that it is not linked to one of the board&apos;s inputs.</source>
        <translation>请确认板上有此继电器，且它未与板上的输入联动。</translation>
    </message>
    <message>
        <source>Relay {relay} on {port} did not switch off, so the motor may be powered.</source>
        <translation>{port} 上的继电器 {relay} 未断开，电机可能仍带电！</translation>
    </message>
    <message>
        <source>Press the emergency stop. Then check that the relay is not linked to one of the board&apos;s inputs.</source>
        <translation>请按下急停按钮！然后确认继电器未与板上的输入联动。</translation>
    </message>
    <message>
        <source>The serial number is empty.</source>
        <translation>序列号为空。</translation>
    </message>
    <message>
        <source>Scan or type the motor&apos;s serial number.</source>
        <translation>请扫描或输入电机序列号。</translation>
    </message>
    <message>
        <source>The code has more than {limit} characters, so it is not a serial number.</source>
        <translation>条码超过 {limit} 个字符，不是序列号。</translation>
    </message>
    <message>
        <source>Scan the motor&apos;s serial number label.</source>
        <translation>请扫描电机的序列号标签。</translation>
    </message>
    <message>
        <source>The code holds a character that cannot be part of a serial number ({character}).</source>
        <translation>条码含有序列号不允许的字符（{character}）。</translation>
    </message>
    <message>
        <source>Scan it again. If that does not help, check the scanner&apos;s prefix, suffix and baud rate.</source>
        <translation>请重新扫描。若无效，请检查扫码枪的前缀、后缀和波特率。</translation>
    </message>
    <message>
        <source>{scan} is a GS1 code with no serial number (field 21).</source>
        <translation>{scan} 是不含序列号（字段 21）的 GS1 码。</translation>
    </message>
    <message>
        <source>Scan the motor&apos;s own label. If this is it, set the scanner to send the GS1 separator.</source>
        <translation>请扫描电机本身的标签。若已是该标签，请设置扫码枪发送 GS1 分隔符。</translation>
    </message>
    <message>
        <source>The product number {gtin} in this GS1 code has a wrong length or check digit.</source>
        <translation>此 GS1 码中的产品代码 {gtin} 长度或校验位错误。</translation>
    </message>
    <message>
        <source>Scan it again, or replace the label.</source>
        <translation>请重新扫描，或更换标签。</translation>
    </message>
    <message>
        <source>{scan} is not a well-formed GS1 code.</source>
        <translation>{scan} 不是格式正确的 GS1 码。</translation>
    </message>
    <message>
        <source>Scan it again, and check that the scanner sends the GS1 separator.</source>
        <translation>请重新扫描，并确认扫码枪会发送 GS1 分隔符。</translation>
    </message>
    <message>
        <source>No current flowed.</source>
        <translation>没有电流。</translation>
    </message>
    <message>
        <source>Check that a motor is in the nest, that its leads make contact and that the supply is on.</source>
        <translation>请确认工位上有电机、引线接触良好且电源已打开。</translation>
    </message>
    <message>
        <source>The recording is a flat line.</source>
        <translation>波形是一条直线。</translation>
    </message>
    <message>
        <source>Check the sensor, its cable and the channel.</source>
        <translation>请检查传感器、线缆和通道。</translation>
    </message>
    <message>
        <source>The current is negative: the leads are reversed.</source>
        <translation>电流为负：引线接反。</translation>
    </message>
    <message>
        <source>Swap the two wires from the shunt or probe to the DAQ.</source>
        <translation>请对调分流器或探头到采集卡的两根线。</translation>
    </message>
    <message>
        <source>The signal is clipped at {level:.4g} ({count} samples).</source>
        <translation>信号在 {level:.4g} 处削顶（{count} 个采样点）。</translation>
    </message>
    <message>
        <source>Use a wider input range or a smaller shunt.</source>
        <translation>请使用更大的输入量程或阻值更小的分流器。</translation>
    </message>
    <message>
        <source>{count} samples are not numbers (NaN or infinite), the first at {at_s:.4g} s.</source>
        <translation>{count} 个采样点不是有效数字（NaN 或无穷大），第一个在 {at_s:.4g} s。</translation>
    </message>
    <message>
        <source>Check the DAQ, and record again.</source>
        <translation>请检查采集卡，然后重新采集。</translation>
    </message>
    <message>
        <source>The recording is too short: it has {seconds:.3g} s to judge, and {needed_s:.3g} s are needed.</source>
        <translation>波形太短：可供判定 {seconds:.3g} s，需要 {needed_s:.3g} s。</translation>
    </message>
    <message>
        <source>Record for longer, or use a model trained for a shorter test.</source>
        <translation>请延长采集时间，或使用按更短测试训练的模型。</translation>
    </message>
    <message>
        <source>The sample rate is too slow: {rate_hz:.6g} Hz, where {needed_hz:.6g} Hz are needed.</source>
        <translation>采样率太低：{rate_hz:.6g} Hz，需要 {needed_hz:.6g} Hz。</translation>
    </message>
    <message>
        <source>Record at the recipe&apos;s rate or faster.</source>
        <translation>请以不低于配方的采样率采集。</translation>
    </message>
    <message>
        <source>Current ({current_a:.3g} A) was flowing before power was switched on.</source>
        <translation>通电前已有电流（{current_a:.3g} A）。</translation>
    </message>
    <message>
        <source>Check for a welded relay, crossed wiring or an offset in the probe. A file must begin before power comes on.</source>
        <translation>请检查继电器是否粘连、接线是否接错、探头是否有零偏。文件必须从通电前开始记录。</translation>
    </message>
    <message>
        <source>Current ({current_a:.3g} A) kept flowing after power was switched off. The motor may still be powered.</source>
        <translation>断电后仍有电流（{current_a:.3g} A）。电机可能仍带电！</translation>
    </message>
    <message>
        <source>Switch off the supply, and replace the relay: its contact may be welded.</source>
        <translation>请关闭电源并更换继电器：其触点可能已粘连。</translation>
    </message>
    <message>
        <source>The current stopped {at_s:.3g} s into the test.</source>
        <translation>测试进行到 {at_s:.3g} s 时电流中断。</translation>
    </message>
    <message>
        <source>Check the nest&apos;s contacts, the relay and the supply, then test again.</source>
        <translation>请检查工位触点、继电器和电源，然后重测。</translation>
    </message>
    <message>
        <source>Samples were lost: the signal stands still for {seconds:.3g} s at {at_s:.4g} s.</source>
        <translation>采样点丢失：信号在 {at_s:.4g} s 处停滞 {seconds:.3g} s。</translation>
    </message>
    <message>
        <source>Check the DAQ and its cable, and record again.</source>
        <translation>请检查采集卡及其线缆，然后重新采集。</translation>
    </message>
    <message>
        <source>The supply fell to {supply_v:.2f} V; the recipe needs at least {limit_v:.2f} V.</source>
        <translation>电源电压降至 {supply_v:.2f} V；配方要求不低于 {limit_v:.2f} V。</translation>
    </message>
    <message>
        <source>Check the supply, or stagger the nests&apos; starts further. The motor was not judged.</source>
        <translation>请检查电源，或加大各工位的启动间隔。电机未判定。</translation>
    </message>
    <message>
        <source>The supply rose to {supply_v:.2f} V; the recipe allows {limit_v:.2f} V.</source>
        <translation>电源电压升至 {supply_v:.2f} V；配方最高允许 {limit_v:.2f} V。</translation>
    </message>
    <message>
        <source>Adjust the supply. The motor was not judged.</source>
        <translation>请调整电源。电机未判定。</translation>
    </message>
    <message>
        <source>The motor did not turn: its current stayed at {value:.3g} {unit}, limit {limit:.3g} {unit}.</source>
        <translation>电机未转动：电流停留在 {value:.3g} {unit}，限值 {limit:.3g} {unit}。</translation>
    </message>
    <message>
        <source>The current reached {value:.3g} {unit}, limit {limit:.3g} {unit}.</source>
        <translation>电流达到 {value:.3g} {unit}，限值 {limit:.3g} {unit}。</translation>
    </message>
    <message>
        <source>{measurement} too high: {value:.4g} {unit}, limit {limit:.4g} {unit}</source>
        <translation>{measurement}过高：{value:.4g} {unit}，限值 {limit:.4g} {unit}</translation>
    </message>
    <message>
        <source>{measurement} too low: {value:.4g} {unit}, limit {limit:.4g} {unit}</source>
        <translation>{measurement}过低：{value:.4g} {unit}，限值 {limit:.4g} {unit}</translation>
    </message>
    <message>
        <source>{measurement} too high: {value:.4g} {unit}, recipe limit {limit:.4g} {unit}</source>
        <translation>{measurement}过高：{value:.4g} {unit}，配方限值 {limit:.4g} {unit}</translation>
    </message>
    <message>
        <source>{measurement} too low: {value:.4g} {unit}, recipe limit {limit:.4g} {unit}</source>
        <translation>{measurement}过低：{value:.4g} {unit}，配方限值 {limit:.4g} {unit}</translation>
    </message>
    <message>
        <source>{measurement} could not be measured</source>
        <translation>无法测量{measurement}</translation>
    </message>
    <message>
        <source>Inrush, run-up, current and speed do not fit together: {value:.3g}, limit {limit:.3g}</source>
        <translation>启动电流、启动时间、电流和转速不匹配：{value:.3g}，限值 {limit:.3g}</translation>
    </message>
    <message>
        <source>The classifier sees a fault: score {value:.2f}, limit {limit:.2f}</source>
        <translation>分类器发现故障：得分 {value:.2f}，限值 {limit:.2f}</translation>
    </message>
    <message>
        <source>The model {file} cannot be read: {detail}.</source>
        <translation>无法读取模型 {file}：{detail}。</translation>
    </message>
    <message>
        <source>Check the file&apos;s name and place.</source>
        <translation>请检查文件的名称和位置。</translation>
    </message>
    <message>
        <source>The model {file} is damaged, cut off or not a model file.</source>
        <translation>模型 {file} 已损坏、不完整或不是模型文件。</translation>
    </message>
    <message>
        <source>Copy it again from where it was trained, or train it again.</source>
        <translation>请从训练处重新复制，或重新训练。</translation>
    </message>
    <message>
        <source>The model {file} has format {found}; this station reads up to format {known}.</source>
        <translation>模型 {file} 的格式为 {found}；本测试台最高支持格式 {known}。</translation>
    </message>
    <message>
        <source>Update the station.</source>
        <translation>请升级测试台软件。</translation>
    </message>
    <message>
        <source>The model {file} was trained for the recipe {trained_for}, and does not fit {recipe}.</source>
        <translation>模型 {file} 是为配方 {trained_for} 训练的，不适用于 {recipe}。</translation>
    </message>
    <message>
        <source>Choose the model&apos;s own recipe, or train a model for this one.</source>
        <translation>请选择模型对应的配方，或为此配方训练模型。</translation>
    </message>
    <message>
        <source>The model {file} was trained on simulated data, and cannot judge a real DAQ&apos;s motors.</source>
        <translation>模型 {file} 由仿真数据训练，不能判定真实采集卡测得的电机。</translation>
    </message>
    <message>
        <source>Collect recordings on this rig, and train a model from them.</source>
        <translation>请在本台架上采集波形并用其训练模型。</translation>
    </message>
    <message>
        <source>There is no model for {recipe}.</source>
        <translation>{recipe} 没有模型。</translation>
    </message>
    <message>
        <source>Train one with `motor-station train`, and give it with --model.</source>
        <translation>请用 `motor-station train` 训练，并用 --model 指定。</translation>
    </message>
    <message>
        <source>The station cannot listen for the PLC at {address}, port {port}.</source>
        <translation>测试台无法在 {address} 的端口 {port} 上监听 PLC。</translation>
    </message>
    <message>
        <source>Check that plc.address is this PC&apos;s own, and that the port is free and allowed.</source>
        <translation>请确认 plc.address 是本机地址，且端口空闲并已放行。</translation>
    </message>
    <message>
        <source>The PLC&apos;s heartbeat has stopped.</source>
        <translation>PLC 心跳已停止。</translation>
    </message>
    <message>
        <source>Check the PLC and its network cable.</source>
        <translation>请检查 PLC 及其网线。</translation>
    </message>
    <message>
        <source>The PLC aborted the test.</source>
        <translation>PLC 中止了测试。</translation>
    </message>
    <message>
        <source>Clear the cause at the PLC, and test again.</source>
        <translation>请在 PLC 端排除原因后重测。</translation>
    </message>
    <message>
        <source>The PLC changed the serials or the motor type during the test.</source>
        <translation>PLC 在测试期间更改了序列号或电机型号。</translation>
    </message>
    <message>
        <source>Its program must leave them alone until it has acknowledged the result.</source>
        <translation>PLC 程序在确认结果之前不得更改它们。</translation>
    </message>
    <message>
        <source>The PLC started again during the test.</source>
        <translation>PLC 在测试期间再次启动。</translation>
    </message>
    <message>
        <source>Its program must wait for the result, and acknowledge it.</source>
        <translation>PLC 程序必须等待结果并确认。</translation>
    </message>
    <message>
        <source>The PLC started without acknowledging the last result.</source>
        <translation>PLC 未确认上次结果就启动了。</translation>
    </message>
    <message>
        <source>Its program must acknowledge each result, and wait for ready.</source>
        <translation>PLC 程序必须确认每个结果，并等待就绪。</translation>
    </message>
    <message>
        <source>The PLC has not cleared its start bit.</source>
        <translation>PLC 未复位启动位。</translation>
    </message>
    <message>
        <source>Its program must write the control word with that bit cleared.</source>
        <translation>PLC 程序必须写入该位已复位的控制字。</translation>
    </message>
    <message>
        <source>The PLC asked for the motor type &quot;{name}&quot;, which has no recipe here.</source>
        <translation>PLC 请求的电机型号“{name}”在本测试台没有配方。</translation>
    </message>
    <message>
        <source>Have it write a recipe&apos;s exact name, with the first letter in the register&apos;s high byte.</source>
        <translation>请让 PLC 写入准确的配方名称，首字母放在寄存器高字节。</translation>
    </message>
    <message>
        <source>The PLC started a test of no nest.</source>
        <translation>PLC 启动测试时未指定工位。</translation>
    </message>
    <message>
        <source>Its program must set a bit for each loaded nest.</source>
        <translation>PLC 程序必须为每个已装料的工位置位。</translation>
    </message>
    <message>
        <source>The PLC wrote a motor type, lot or serial that is not text.</source>
        <translation>PLC 写入的电机型号、批次或序列号不是文本。</translation>
    </message>
    <message>
        <source>Have it put the first letter in the high byte, and fill the field up with zeros.</source>
        <translation>请让 PLC 将首字母放在高字节，并用零填满字段。</translation>
    </message>
    <message>
        <source>The PLC gets no tests while the current is simulated and the relays are real.</source>
        <translation>电流为仿真而继电器为真实设备时，不接受 PLC 的测试请求。</translation>
    </message>
    <message>
        <source>Set daq.kind to the real DAQ, or relay.kind to simulated.</source>
        <translation>请将 daq.kind 设为真实采集卡，或将 relay.kind 设为 simulated。</translation>
    </message>
    <message>
        <source>This station has neither a PLC nor a plant database.</source>
        <translation>本测试台未配置 PLC 或工厂数据库。</translation>
    </message>
    <message>
        <source>Set plc.address or plant.address in station.toml.</source>
        <translation>请在 station.toml 中设置 plc.address 或 plant.address。</translation>
    </message>
    <message>
        <source>This station has no plant database.</source>
        <translation>本测试台未配置工厂数据库。</translation>
    </message>
    <message>
        <source>Set plant.address in station.toml.</source>
        <translation>请在 station.toml 中设置 plant.address。</translation>
    </message>
    <message>
        <source>No model has been released for {recipe} at this station.</source>
        <translation>本测试台尚未发布 {recipe} 的模型。</translation>
    </message>
    <message>
        <source>Release one here, and then publish it.</source>
        <translation>请先在本机发布，再下发到全厂。</translation>
    </message>
    <message>
        <source>The plant database at {address} cannot be used: {detail}</source>
        <translation>{address} 的工厂数据库不可用：{detail}</translation>
    </message>
    <message>
        <source>Testing goes on, and the records wait here. Check the server, the network and the password.</source>
        <translation>测试可继续，记录暂存本机。请检查服务器、网络和密码。</translation>
    </message>
    <message>
        <source>The plant database&apos;s password cannot be read from {file}.</source>
        <translation>无法从 {file} 读取工厂数据库的密码。</translation>
    </message>
    <message>
        <source>Save it there as one line of UTF-8 text that the station&apos;s user may read.</source>
        <translation>请将密码以一行 UTF-8 文本存入该文件，并确保测试台用户可读。</translation>
    </message>
    <message>
        <source>The plant database has layout {found}, and this station knows only {known}.</source>
        <translation>工厂数据库的结构版本为 {found}，本测试台仅支持 {known}。</translation>
    </message>
    <message>
        <source>Update this station. Its records wait here meanwhile.</source>
        <translation>请升级本测试台。期间记录暂存本机。</translation>
    </message>
    <message>
        <source>The plant database uses the encoding {encoding}, which cannot hold every serial.</source>
        <translation>工厂数据库使用 {encoding} 编码，无法保存所有序列号。</translation>
    </message>
    <message>
        <source>Create it with the encoding UTF8.</source>
        <translation>请用 UTF8 编码创建数据库。</translation>
    </message>
    <message>
        <source>The recipe that the plant has published for {recipe} is damaged, or from a newer release.</source>
        <translation>工厂下发的 {recipe} 配方已损坏，或来自更新的软件版本。</translation>
    </message>
    <message>
        <source>Update this station, or publish it again.</source>
        <translation>请升级本测试台，或重新下发。</translation>
    </message>
    <message>
        <source>The plant&apos;s release for {recipe} was not taken up; this station keeps what it had.</source>
        <translation>未采用工厂发布的 {recipe} 版本；本测试台保持原状。</translation>
    </message>
    <message>
        <source>{serial} was never tested on this station.</source>
        <translation>{serial} 从未在本测试台测试过。</translation>
    </message>
    <message>
        <source>Check the serial: letter case counts.</source>
        <translation>请检查序列号：区分大小写。</translation>
    </message>
    <message>
        <source>No motor of the lot {lot} was tested on this station.</source>
        <translation>批次 {lot} 没有电机在本测试台测试过。</translation>
    </message>
    <message>
        <source>Check the lot&apos;s name: letter case counts.</source>
        <translation>请检查批次名称：区分大小写。</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) has passed.</source>
        <translation>{serial}（{recipe}）合格。</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) is HELD: it failed or drew no current, and must not be shipped.</source>
        <translation>{serial}（{recipe}）已冻结：曾判为不合格或无电流，禁止出货。</translation>
    </message>
    <message>
        <source>Only an engineer can clear it, whatever later attempts say.</source>
        <translation>无论之后复测结果如何，只有工程师可以解冻。</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) is HELD: it failed or drew no current at {stations}, and must not be shipped.</source>
        <translation>{serial}（{recipe}）已冻结：曾在 {stations} 判为不合格或无电流，禁止出货。</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) is IN DOUBT: it passed, but the next check of the station failed.</source>
        <translation>{serial}（{recipe}）存疑：曾判为合格，但随后的测试台点检失败。</translation>
    </message>
    <message>
        <source>Test it again once the station is mended.</source>
        <translation>请在测试台修复后重测。</translation>
    </message>
    <message>
        <source>{serial} ({recipe}) has NOT PASSED: no production test clears it.</source>
        <translation>{serial}（{recipe}）未通过：没有可作为放行依据的生产测试。</translation>
    </message>
    <message>
        <source>Test it before it is shipped.</source>
        <translation>出货前请先测试。</translation>
    </message>
    <message>
        <source>{serial} has been powered {count} times, which is all that the recipe allows.</source>
        <translation>{serial} 已通电 {count} 次，达到配方允许的上限。</translation>
    </message>
    <message>
        <source>Put it aside for an engineer.</source>
        <translation>请隔离，交工程师处理。</translation>
    </message>
    <message>
        <source>{serial} must rest for another {seconds} s.</source>
        <translation>{serial} 还需静置 {seconds} s。</translation>
    </message>
    <message>
        <source>Wait, or test another motor first.</source>
        <translation>请等待，或先测试其他电机。</translation>
    </message>
    <message>
        <source>{serial} is not held, and has used no attempt since it was cleared.</source>
        <translation>{serial} 未被冻结，解冻后也未再测试。</translation>
    </message>
    <message>
        <source>Test it as usual.</source>
        <translation>请照常测试。</translation>
    </message>
    <message>
        <source>A lot or an operator&apos;s name may have {limit} printable characters at most.</source>
        <translation>批次或操作员姓名最多 {limit} 个可打印字符。</translation>
    </message>
    <message>
        <source>Type it again.</source>
        <translation>请重新输入。</translation>
    </message>
    <message>
        <source>Production is stopped: {count} motors in a row failed.</source>
        <translation>已停线：连续 {count} 台电机不合格。</translation>
    </message>
    <message>
        <source>Call an engineer.</source>
        <translation>请联系工程师。</translation>
    </message>
    <message>
        <source>Production is stopped: {count} motors in a row failed in nest {nest}.</source>
        <translation>已停线：工位 {nest} 连续 {count} 台电机不合格。</translation>
    </message>
    <message>
        <source>The station is locked: it failed the good reference motor {serial}.</source>
        <translation>测试台已锁定：良品样件 {serial} 被判为不合格。</translation>
    </message>
    <message>
        <source>The station is locked: it passed the bad reference motor {serial}.</source>
        <translation>测试台已锁定：不良品样件 {serial} 被判为合格。</translation>
    </message>
    <message>
        <source>Call an engineer, and keep back the motors passed since the last good check.</source>
        <translation>请联系工程师，并扣留上次点检正常以来判为合格的电机。</translation>
    </message>
    <message>
        <source>The reference check is due.</source>
        <translation>样件点检已到期。</translation>
    </message>
    <message>
        <source>Scan and test: {serials}.</source>
        <translation>请扫码测试：{serials}。</translation>
    </message>
    <message>
        <source>The recipe {recipe} asks for reference checks, which need a good and a bad motor.</source>
        <translation>配方 {recipe} 要求样件点检，需要一台良品和一台不良品。</translation>
    </message>
    <message>
        <source>Ask an engineer to add them under Quality.</source>
        <translation>请工程师在“质量”页添加。</translation>
    </message>
    <message>
        <source>{serial} is not a reference motor of the type {recipe}.</source>
        <translation>{serial} 不是型号 {recipe} 的样件。</translation>
    </message>
    <message>
        <source>Check the serial and the motor type.</source>
        <translation>请检查序列号和电机型号。</translation>
    </message>
    <message>
        <source>A reference motor needs a label.</source>
        <translation>样件需要标签。</translation>
    </message>
    <message>
        <source>Give healthy, or the name of its fault.</source>
        <translation>请填写 healthy 或其故障名称。</translation>
    </message>
    <message>
        <source>No stop is in force.</source>
        <translation>当前没有停线。</translation>
    </message>
    <message>
        <source>Nothing needs lifting. A reference check that is due is ended by doing it.</source>
        <translation>无需解除。到期的样件点检，做完即可。</translation>
    </message>
    <message>
        <source>There is no stop {number} that a failed reference check caused.</source>
        <translation>不存在由样件点检失败引起的停线 {number}。</translation>
    </message>
    <message>
        <source>See `motor-station stops list`.</source>
        <translation>请查看 `motor-station stops list`。</translation>
    </message>
    <message>
        <source>{measurement} has drifted up to {value:.4g} {unit}, from {usual:.4g} {unit}.</source>
        <translation>{measurement}已从 {usual:.4g} {unit} 向上漂移至 {value:.4g} {unit}。</translation>
    </message>
    <message>
        <source>{measurement} has drifted down to {value:.4g} {unit}, from {usual:.4g} {unit}.</source>
        <translation>{measurement}已从 {usual:.4g} {unit} 向下漂移至 {value:.4g} {unit}。</translation>
    </message>
    <message>
        <source>The charts begin once this model has passed {needed} motors. It has passed {count}.</source>
        <translation>本模型判定合格满 {needed} 台后开始绘制控制图。目前为 {count} 台。</translation>
    </message>
    <message>
        <source>{text} is not a date or time.</source>
        <translation>{text} 不是日期或时间。</translation>
    </message>
    <message>
        <source>Write it as 2026-03-31 or 2026-03-31 14:00, in local time.</source>
        <translation>请按本地时间写成 2026-03-31 或 2026-03-31 14:00。</translation>
    </message>
    <message>
        <source>A certificate is for one motor or one lot.</source>
        <translation>一份证书对应一台电机或一个批次。</translation>
    </message>
    <message>
        <source>Give either a serial or a lot.</source>
        <translation>请指定序列号或批次之一。</translation>
    </message>
    <message>
        <source>A gauge study takes 2 to {parts} motors, 2 to {operators} operators and 2 to {trials} trials.</source>
        <translation>量具分析需要 2 至 {parts} 台电机、2 至 {operators} 名操作员和 2 至 {trials} 轮测量。</translation>
    </message>
    <message>
        <source>Ten motors, three operators and three trials are usual.</source>
        <translation>通常为十台电机、三名操作员、三轮测量。</translation>
    </message>
    <message>
        <source>{name} is listed twice.</source>
        <translation>{name} 重复出现。</translation>
    </message>
    <message>
        <source>Name each motor and each operator once.</source>
        <translation>每台电机和每名操作员只填一次。</translation>
    </message>
    <message>
        <source>There is no such gauge study for {recipe}.</source>
        <translation>{recipe} 没有该量具分析。</translation>
    </message>
    <message>
        <source>Begin one.</source>
        <translation>请新建一个。</translation>
    </message>
    <message>
        <source>A gauge study needs a model, which makes the measurements.</source>
        <translation>量具分析需要模型来得出测量值。</translation>
    </message>
    <message>
        <source>Release one for this motor type first.</source>
        <translation>请先为此型号发布模型。</translation>
    </message>
    <message>
        <source>This study is of {recipe}, and the station is set to another motor type.</source>
        <translation>此分析针对 {recipe}，而测试台当前设为其他型号。</translation>
    </message>
    <message>
        <source>Choose {recipe} on the Test page first.</source>
        <translation>请先在“测试”页选择 {recipe}。</translation>
    </message>
    <message>
        <source>That run measured nothing, and does not count.</source>
        <translation>本次没有测得数据，不计入。</translation>
    </message>
    <message>
        <source>Do it again.</source>
        <translation>请重做。</translation>
    </message>
    <message>
        <source>The gauge study is complete.</source>
        <translation>量具分析已完成。</translation>
    </message>
    <message>
        <source>Read its report, or begin another.</source>
        <translation>请查看报告，或新建分析。</translation>
    </message>
    <message>
        <source>The gauge study needs {count} more runs.</source>
        <translation>量具分析还需测量 {count} 次。</translation>
    </message>
    <message>
        <source>Finish it first.</source>
        <translation>请先完成。</translation>
    </message>
    <message>
        <source>The analysis needs two or more parts, operators and trials, and readings that differ.</source>
        <translation>分析需要零件、操作员和轮次各至少两个，且读数有差异。</translation>
    </message>
    <message>
        <source>Choose motors that differ in this measurement.</source>
        <translation>请选择在此测量项上有差异的电机。</translation>
    </message>
    <message>
        <source>The disk has {free_mb} MB free, and no test starts with less than {reserve_mb} MB.</source>
        <translation>磁盘剩余 {free_mb} MB，低于 {reserve_mb} MB 时不启动测试。</translation>
    </message>
    <message>
        <source>Free some disk space.</source>
        <translation>请释放磁盘空间。</translation>
    </message>
    <message>
        <source>Days of disk space left: {days}.</source>
        <translation>磁盘空间剩余天数：{days}。</translation>
    </message>
    <message>
        <source>Free some, or turn on retention.</source>
        <translation>请释放空间，或启用保留期限。</translation>
    </message>
    <message>
        <source>{file} is damaged, or is no backup of a station: {detail}.</source>
        <translation>{file} 已损坏，或不是测试台备份：{detail}。</translation>
    </message>
    <message>
        <source>Nothing was changed. Choose another backup.</source>
        <translation>未作任何更改。请选择其他备份。</translation>
    </message>
    <message>
        <source>The backup could not be restored to {folder}: {detail}.</source>
        <translation>无法将备份恢复到 {folder}：{detail}。</translation>
    </message>
    <message>
        <source>Check the file, the free space and the permissions. The former state is kept there.</source>
        <translation>请检查文件、可用空间和权限。原有数据仍保留在该处。</translation>
    </message>
    <message>
        <source>Correct it, and save it as UTF-8 text.</source>
        <translation>请更正并保存为 UTF-8 文本。</translation>
    </message>
    <message>
        <source>{file}: there is no setting {key}.</source>
        <translation>{file}：没有设置项 {key}。</translation>
    </message>
    <message>
        <source>The valid ones there are: {choices}.</source>
        <translation>此处的有效项为：{choices}。</translation>
    </message>
    <message>
        <source>{file}: {key} cannot be {value}.</source>
        <translation>{file}：{key} 不能为 {value}。</translation>
    </message>
    <message>
        <source>{detail}.</source>
        <translation>{detail}。</translation>
    </message>
    <message>
        <source>{file}: the settings in {key} do not fit together.</source>
        <translation>{file}：{key} 中的设置相互矛盾。</translation>
    </message>
    <message>
        <source>There is no recipe {name}.</source>
        <translation>没有配方 {name}。</translation>
    </message>
    <message>
        <source>Give a recipe file, or one of: {choices}.</source>
        <translation>请指定配方文件，或以下之一：{choices}。</translation>
    </message>
    <message>
        <source>The recipe {recipe} judges whole recordings frame by frame, so it has no test length.</source>
        <translation>配方 {recipe} 逐帧判定整条波形，因此没有测试时长。</translation>
    </message>
    <message>
        <source>Leave out --test-seconds.</source>
        <translation>请去掉 --test-seconds。</translation>
    </message>
    <message>
        <source>The capture ended before the test did.</source>
        <translation>采集在测试结束前终止。</translation>
    </message>
    <message>
        <source>Close other programs on this PC, and test again.</source>
        <translation>请关闭本机上的其他程序，然后重测。</translation>
    </message>
    <message>
        <source>The DAQ lost samples.</source>
        <translation>采集卡丢失了采样点。</translation>
    </message>
    <message>
        <source>Check its cable, and test again.</source>
        <translation>请检查其线缆，然后重测。</translation>
    </message>
    <message>
        <source>The replayed recording ends {seconds:.3g} s after its onset, before the test does.</source>
        <translation>回放的波形在起始点后 {seconds:.3g} s 结束，早于测试结束。</translation>
    </message>
    <message>
        <source>Replay a longer recording, or use a model trained for a shorter test.</source>
        <translation>请回放更长的波形，或使用按更短测试训练的模型。</translation>
    </message>
    <message>
        <source>The simulator has no motor or fault called {name}.</source>
        <translation>仿真器没有名为 {name} 的电机或故障。</translation>
    </message>
    <message>
        <source>--fault chooses a simulated motor, and this test has none.</source>
        <translation>--fault 用于选择仿真电机，而本次测试没有仿真电机。</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>请去掉该选项。</translation>
    </message>
    <message>
        <source>Stop was pressed.</source>
        <translation>已按下“停止”。</translation>
    </message>
    <message>
        <source>Test the motor again.</source>
        <translation>请重测该电机。</translation>
    </message>
    <message>
        <source>The window was closed during the test.</source>
        <translation>测试期间窗口被关闭。</translation>
    </message>
    <message>
        <source>The station was told to quit during the test.</source>
        <translation>测试期间测试台收到退出指令。</translation>
    </message>
    <message>
        <source>The station ended during the test.</source>
        <translation>测试期间测试台程序终止。</translation>
    </message>
    <message>
        <source>The station stood still, and power went off by its timer.</source>
        <translation>测试台无响应，定时器已切断电源。</translation>
    </message>
    <message>
        <source>Close other programs on this PC, and test the motor again.</source>
        <translation>请关闭本机上的其他程序，然后重测该电机。</translation>
    </message>
    <message>
        <source>The process that guards the relay ended, so the station switched off.</source>
        <translation>继电器监护进程已终止，测试台已断电。</translation>
    </message>
    <message>
        <source>An unexpected error stopped the station: {detail}</source>
        <translation>意外错误导致测试台停止：{detail}</translation>
    </message>
    <message>
        <source>Test the motor again. If it recurs, send the log to your engineer.</source>
        <translation>请重测该电机。若再次出现，请将日志发给工程师。</translation>
    </message>
    <message>
        <source>The motor may be powered: the relay board did not take the command to switch off.</source>
        <translation>电机可能仍带电！继电器板未接受断电命令。</translation>
    </message>
    <message>
        <source>Press the emergency stop before you touch it.</source>
        <translation>触碰电机前，必须先按下急停按钮！</translation>
    </message>
    <message>
        <source>Another station is running from {folder}.</source>
        <translation>另一个测试台正从 {folder} 运行。</translation>
    </message>
    <message>
        <source>Use that one, or close it first.</source>
        <translation>请使用该测试台，或先将其关闭。</translation>
    </message>
    <message>
        <source>A test is running.</source>
        <translation>测试正在进行。</translation>
    </message>
    <message>
        <source>Wait until it ends.</source>
        <translation>请等待结束。</translation>
    </message>
    <message>
        <source>The recipe {recipe} is for recorded files, not for the test cycle.</source>
        <translation>配方 {recipe} 用于已采集的文件，不用于测试循环。</translation>
    </message>
    <message>
        <source>Use it with `judge`, or choose a start-up recipe.</source>
        <translation>请配合 `judge` 使用，或选择启动电流配方。</translation>
    </message>
    <message>
        <source>There is no nest {nest}: this station has {count}.</source>
        <translation>没有工位 {nest}：本测试台共有 {count} 个。</translation>
    </message>
    <message>
        <source>Give one serial for each nest at most.</source>
        <translation>每个工位最多指定一个序列号。</translation>
    </message>
    <message>
        <source>Nests {nests} are locked: current flowed while their relays were off, so their motors may be powered.</source>
        <translation>工位 {nests} 已锁定：继电器断开时仍有电流，电机可能带电！</translation>
    </message>
    <message>
        <source>Switch off the supply and replace the relays. Then unlock the nests in the rig check.</source>
        <translation>请关闭电源并更换继电器，然后在“台架检查”中解锁这些工位。</translation>
    </message>
    <message>
        <source>Nest {nest} is locked: current flowed while its relay was off, so its motor may be powered.</source>
        <translation>工位 {nest} 已锁定：继电器断开时仍有电流，电机可能带电！</translation>
    </message>
    <message>
        <source>Switch off the supply and replace the relay. Then unlock the nest in the rig check.</source>
        <translation>请关闭电源并更换继电器，然后在“台架检查”中解锁该工位。</translation>
    </message>
    <message>
        <source>{serial} is not a serial number of the type {recipe}, which must match {pattern}.</source>
        <translation>{serial} 不是型号 {recipe} 的序列号，须匹配 {pattern}。</translation>
    </message>
    <message>
        <source>Scan the motor&apos;s own label, or choose its type.</source>
        <translation>请扫描电机本身的标签，或选择其型号。</translation>
    </message>
    <message>
        <source>That file is a station&apos;s database.</source>
        <translation>该文件是测试台的数据库。</translation>
    </message>
    <message>
        <source>Choose another file.</source>
        <translation>请选择其他文件。</translation>
    </message>
    <message>
        <source>{serial} is of the type {recipe}, and the nests of one test share a type.</source>
        <translation>{serial} 属于型号 {recipe}，而同一次测试的各工位须为同一型号。</translation>
    </message>
    <message>
        <source>Test it with others of its type.</source>
        <translation>请与同型号的电机一起测试。</translation>
    </message>
    <message>
        <source>{serial} is in two nests.</source>
        <translation>{serial} 同时出现在两个工位。</translation>
    </message>
    <message>
        <source>Scan each motor&apos;s own label.</source>
        <translation>请扫描每台电机各自的标签。</translation>
    </message>
    <message>
        <source>Motors of the type {recipe} carry no serial, so they are numbered within their lot.</source>
        <translation>型号 {recipe} 的电机没有序列号，按批次内顺序编号。</translation>
    </message>
    <message>
        <source>Enter the lot.</source>
        <translation>请输入批次。</translation>
    </message>
    <message>
        <source>The records in {file} cannot be read or written: {detail}.</source>
        <translation>无法读写 {file} 中的记录：{detail}。</translation>
    </message>
    <message>
        <source>Free some disk space and check the folder&apos;s permissions. Then test the motor again.</source>
        <translation>请释放磁盘空间并检查文件夹权限，然后重测该电机。</translation>
    </message>
    <message>
        <source>{file} was written by a newer release (schema {found}), and was left untouched.</source>
        <translation>{file} 由更新的版本写入（结构版本 {found}），未作改动。</translation>
    </message>
    <message>
        <source>There are no recordings to study.</source>
        <translation>没有可供研究的波形。</translation>
    </message>
    <message>
        <source>Give a manifest or a folder with labelled recordings.</source>
        <translation>请指定清单或含已标注波形的文件夹。</translation>
    </message>
    <message>
        <source>A study needs a label for every recording, and these have none: {files}.</source>
        <translation>研究要求每条波形都有标签，以下波形没有：{files}。</translation>
    </message>
    <message>
        <source>Give a manifest with a label column, or a folder with one subfolder for each label.</source>
        <translation>请提供含 label 列的清单，或按标签分子文件夹的文件夹。</translation>
    </message>
    <message>
        <source>A study needs two classes or more, and every recording is labelled {label}.</source>
        <translation>研究至少需要两个类别，而所有波形的标签都是 {label}。</translation>
    </message>
    <message>
        <source>Add recordings of another class.</source>
        <translation>请添加其他类别的波形。</translation>
    </message>
    <message>
        <source>There are too few samples of {classes}.</source>
        <translation>{classes} 的样本太少。</translation>
    </message>
    <message>
        <source>A study needs {least} or more of each class. Add recordings, or leave the class out.</source>
        <translation>研究要求每类至少 {least} 个。请添加波形，或去掉该类别。</translation>
    </message>
    <message>
        <source>{count} samples have features that are NaN or infinite: {features}.</source>
        <translation>{count} 个样本的特征为 NaN 或无穷大：{features}。</translation>
    </message>
    <message>
        <source>Check the recordings and their scale, or leave them out.</source>
        <translation>请检查这些波形及其换算系数，或将其去掉。</translation>
    </message>
    <message>
        <source>Every feature is constant, so nothing tells the classes apart.</source>
        <translation>所有特征均为常数，无法区分类别。</translation>
    </message>
    <message>
        <source>Check that the files differ and that the right channel is read.</source>
        <translation>请确认文件各不相同，且读取的通道正确。</translation>
    </message>
    <message>
        <source>The recordings were read with the recipe {name}.</source>
        <translation>波形是按配方 {name} 读取的。</translation>
    </message>
    <message>
        <source>If they are of another kind, give --recipe dc-motor for start-ups or --recipe bearing for vibration.</source>
        <translation>若属于其他类型，启动电流请用 --recipe dc-motor，振动请用 --recipe bearing。</translation>
    </message>
    <message>
        <source>{count} features are constant and were left out: {features}.</source>
        <translation>{count} 个特征为常数，已略去：{features}。</translation>
    </message>
    <message>
        <source>Synthetic data: {count} of the recordings are simulated.</source>
        <translation>合成数据：{count} 条波形为仿真数据。</translation>
    </message>
    <message>
        <source>The figures compare methods, and say nothing about accuracy on real motors.</source>
        <translation>这些数字仅用于比较方法，不代表在真实电机上的准确率。</translation>
    </message>
    <message>
        <source>Not every recording names its motor, so there are no figures with motors held out.</source>
        <translation>并非每条波形都注明了电机，因此没有按电机留出的验证结果。</translation>
    </message>
    <message>
        <source>A random split can overstate accuracy on new motors. Add a motor column to the manifest.</source>
        <translation>随机划分可能高估在新电机上的准确率。请在清单中添加 motor 列。</translation>
    </message>
    <message>
        <source>No class has a motor or bearing to spare, so there are no figures with motors held out.</source>
        <translation>各类别都没有多余的电机或轴承，因此没有按电机留出的验证结果。</translation>
    </message>
    <message>
        <source>A random split can overstate accuracy on new ones. Record two or more of each class.</source>
        <translation>随机划分可能高估在新样品上的准确率。请每类至少采集两个。</translation>
    </message>
    <message>
        <source>The figures with motors held out test only these classes: {tested}.</source>
        <translation>按电机留出的验证仅涵盖这些类别：{tested}。</translation>
    </message>
    <message>
        <source>The others have one motor or bearing each, which stays in training: {untested}.</source>
        <translation>其余类别各只有一台电机或一个轴承，留作训练：{untested}。</translation>
    </message>
    <message>
        <source>In {count} of {fits} fits, FF-FC-MIC&apos;s two subsets shared fewer than five features.</source>
        <translation>{fits} 次拟合中有 {count} 次，FF-FC-MIC 两个子集的共有特征少于五个。</translation>
    </message>
    <message>
        <source>They were filled up with the features whose least FC value is greatest.</source>
        <translation>已用最小 FC 值最大的特征补足。</translation>
    </message>
    <message>
        <source>{file} cannot be used:</source>
        <translation>无法使用 {file}：</translation>
    </message>
    <message>
        <source>Every good motor also stands under a fault&apos;s label, so none is left to learn from.</source>
        <translation>每台良品同时也带有故障标签，没有可供学习的良品。</translation>
    </message>
    <message>
        <source>Correct the labels.</source>
        <translation>请更正标签。</translation>
    </message>
    <message>
        <source>No measurement could be made on most of the good motors.</source>
        <translation>大多数良品上无法得出任何测量值。</translation>
    </message>
    <message>
        <source>Look at a recording with `motor-station inspect`.</source>
        <translation>请用 `motor-station inspect` 查看波形。</translation>
    </message>
    <message>
        <source>The paper&apos;s method needs bad motors as well as good ones.</source>
        <translation>论文法同时需要良品和不良品。</translation>
    </message>
    <message>
        <source>Add labelled faults, or use the guarded method, which trains on good motors alone.</source>
        <translation>请添加已标注的故障，或使用仅需良品即可训练的防护法。</translation>
    </message>
    <message>
        <source>{count} recordings have no motor id, so the bounds are not counted in motors.</source>
        <translation>{count} 条波形没有电机编号，因此上限不是按电机台数统计的。</translation>
    </message>
    <message>
        <source>Add a motor column to the manifest, or pass --distinct-motors if each recording is of a different motor.</source>
        <translation>请在清单中添加 motor 列；若每条波形来自不同电机，可使用 --distinct-motors。</translation>
    </message>
    <message>
        <source>Labels contradict each other in {count} places, listed among the findings.</source>
        <translation>标签有 {count} 处相互矛盾，已列在检查结果中。</translation>
    </message>
    <message>
        <source>Correct them, and train again.</source>
        <translation>请更正后重新训练。</translation>
    </message>
    <message>
        <source>False rejects could be as high as {bound:.1%} ({wrong:.3g} of {motors} held-out good motors); the recipe allows {allowed:.1%}.</source>
        <translation>误判率可能高达 {bound:.1%}（留出的 {motors} 台良品中有 {wrong:.3g} 台）；配方允许 {allowed:.1%}。</translation>
    </message>
    <message>
        <source>Add at least {more} more good motors, and more again for each of them that is rejected.</source>
        <translation>请至少再添加 {more} 台良品；其中每误判一台，还需再增加。</translation>
    </message>
    <message>
        <source>Escapes could be as high as {bound:.1%} ({wrong:.3g} of {motors} held-out bad motors); the recipe allows {allowed:.1%}.</source>
        <translation>漏判率可能高达 {bound:.1%}（留出的 {motors} 台不良品中有 {wrong:.3g} 台）；配方允许 {allowed:.1%}。</translation>
    </message>
    <message>
        <source>Add at least {more} more bad motors, and more again for each of them that passes.</source>
        <translation>请至少再添加 {more} 台不良品；其中每漏判一台，还需再增加。</translation>
    </message>
    <message>
        <source>{file} is a copy of {original}, and was counted once.</source>
        <translation>{file} 是 {original} 的副本，只计一次。</translation>
    </message>
    <message>
        <source>{file} is a copy of {original} under another label.</source>
        <translation>{file} 是 {original} 的副本，但标签不同。</translation>
    </message>
    <message>
        <source>Only the latter was used.</source>
        <translation>仅使用了后者。</translation>
    </message>
    <message>
        <source>The motor {motor} stands under several labels: {labels}.</source>
        <translation>电机 {motor} 带有多个标签：{labels}。</translation>
    </message>
    <message>
        <source>It was not used as a good motor.</source>
        <translation>未将其用作良品。</translation>
    </message>
    <message>
        <source>The label {label} counts as a fault, but most of its motors look good (motors: {motors}).</source>
        <translation>标签 {label} 被视为故障，但其电机（{motors} 台）大多看起来是良品。</translation>
    </message>
    <message>
        <source>If it means healthy, correct it, or list it under files.good_labels in the recipe.</source>
        <translation>若其含义是 healthy，请更正，或将其列入配方的 files.good_labels。</translation>
    </message>
    <message>
        <source>{motor} is labelled good but looks bad. Furthest out: {measurement}.</source>
        <translation>{motor} 标注为良品，但疑似不良。偏离最大：{measurement}。</translation>
    </message>
    <message>
        <source>It did not widen the limits; check its label.</source>
        <translation>限值未因其放宽；请核对其标签。</translation>
    </message>
    <message>
        <source>{motors} good motors, such as {example}, have shifted as a group. {measurement}: {value:.4g} {unit}, against {usual:.4g} {unit} for the rest.</source>
        <translation>{motors} 台良品（如 {example}）整体偏移。{measurement}：{value:.4g} {unit}，其余为 {usual:.4g} {unit}。</translation>
    </message>
    <message>
        <source>They were learned as good, with limits of their own. If they are not good, relabel them.</source>
        <translation>已按良品学习，并使用单独的限值。若并非良品，请重新标注。</translation>
    </message>
    <message>
        <source>With the shifted motors learned, {escapes:.1%} of bad motors escape and {false_rejects:.1%} of good ones are rejected; without them, {escapes_without:.1%} and {false_rejects_without:.1%}.</source>
        <translation>学习偏移电机后，不良品漏判率为 {escapes:.1%}，良品误判率为 {false_rejects:.1%}；不学习时分别为 {escapes_without:.1%} 和 {false_rejects_without:.1%}。</translation>
    </message>
    <message>
        <source>What the shifted motors&apos; limits cost in escapes is unknown, since no bad motors were given.</source>
        <translation>未提供不良品，无法得知偏移电机的限值会增加多少漏判。</translation>
    </message>
    <message>
        <source>Good motors draw up to {value:.3g} A, and the cycle would fail them above {limit:.3g} A.</source>
        <translation>良品电流最高达 {value:.3g} A，而测试循环会把超过 {limit:.3g} A 的电机判为不合格。</translation>
    </message>
    <message>
        <source>Raise power.max_current_a in the recipe, or check the recordings&apos; scale.</source>
        <translation>请调高配方中的 power.max_current_a，或检查波形的换算系数。</translation>
    </message>
    <message>
        <source>Inrush</source>
        <translation>启动电流</translation>
    </message>
    <message>
        <source>Run-up time</source>
        <translation>启动时间</translation>
    </message>
    <message>
        <source>Run-up unevenness</source>
        <translation>启动不平稳度</translation>
    </message>
    <message>
        <source>Running current</source>
        <translation>运转电流</translation>
    </message>
    <message>
        <source>Unsteadiness</source>
        <translation>电流波动</translation>
    </message>
    <message>
        <source>Load jumps</source>
        <translation>负载突变</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>转速</translation>
    </message>
    <message>
        <source>Ripple frequency</source>
        <translation>纹波频率</translation>
    </message>
    <message>
        <source>Ripple size</source>
        <translation>纹波幅值</translation>
    </message>
    <message>
        <source>Ripple shape</source>
        <translation>纹波形状</translation>
    </message>
    <message>
        <source>Once-a-turn line</source>
        <translation>一倍转频分量</translation>
    </message>
    <message>
        <source>Twice-a-turn line</source>
        <translation>二倍转频分量</translation>
    </message>
    <message>
        <source>Higher shaft orders</source>
        <translation>高阶转频分量</translation>
    </message>
    <message>
        <source>Stray tone</source>
        <translation>杂散谱线</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>电流毛刺</translation>
    </message>
    <message>
        <source>Roughness below 300 Hz</source>
        <translation>300 Hz 以下毛刺</translation>
    </message>
    <message>
        <source>Roughness, 300 to 1500 Hz</source>
        <translation>300 至 1500 Hz 毛刺</translation>
    </message>
    <message>
        <source>Roughness above 1500 Hz</source>
        <translation>1500 Hz 以上毛刺</translation>
    </message>
    <message>
        <source>Roughness bursts</source>
        <translation>突发毛刺</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>冲击</translation>
    </message>
    <message>
        <source>Strong impacts</source>
        <translation>强冲击</translation>
    </message>
    <message>
        <source>Largest impact</source>
        <translation>最大冲击</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Root amplitude</source>
        <translation>方根幅值</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>有效值</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>偏度</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>峭度</translation>
    </message>
    <message>
        <source>Crest factor</source>
        <translation>峰值因子</translation>
    </message>
    <message>
        <source>Clearance factor</source>
        <translation>裕度因子</translation>
    </message>
    <message>
        <source>Shape factor</source>
        <translation>波形因子</translation>
    </message>
    <message>
        <source>Impulse factor</source>
        <translation>脉冲因子</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Spectrum mean</source>
        <translation>频谱均值</translation>
    </message>
    <message>
        <source>Spectrum variance</source>
        <translation>频谱方差</translation>
    </message>
    <message>
        <source>Spectrum skewness</source>
        <translation>频谱偏度</translation>
    </message>
    <message>
        <source>Spectrum kurtosis</source>
        <translation>频谱峭度</translation>
    </message>
    <message>
        <source>Centre frequency</source>
        <translation>重心频率</translation>
    </message>
    <message>
        <source>Frequency spread</source>
        <translation>频率标准差</translation>
    </message>
    <message>
        <source>RMS frequency</source>
        <translation>均方根频率</translation>
    </message>
    <message>
        <source>Peak rate</source>
        <translation>峰值率</translation>
    </message>
    <message>
        <source>Regularity</source>
        <translation>规则度</translation>
    </message>
    <message>
        <source>Frequency variation</source>
        <translation>频率变异系数</translation>
    </message>
    <message>
        <source>Frequency skewness</source>
        <translation>频率偏度</translation>
    </message>
    <message>
        <source>Frequency kurtosis</source>
        <translation>频率峭度</translation>
    </message>
    <message>
        <source>Frequency root spread</source>
        <translation>频率方根离散度</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>电流</translation>
    </message>
    <message>
        <source>Joint distance</source>
        <translation>联合距离</translation>
    </message>
    <message>
        <source>Fault score</source>
        <translation>故障得分</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>良品</translation>
    </message>
    <message>
        <source>Unknown fault</source>
        <translation>未知故障</translation>
    </message>
    <message>
        <source>Slight noise</source>
        <translation>轻微异响</translation>
    </message>
    <message>
        <source>Loud noise</source>
        <translation>严重异响</translation>
    </message>
    <message>
        <source>Harsh noise</source>
        <translation>刺耳异响</translation>
    </message>
    <message>
        <source>Shaft unbalance</source>
        <translation>转轴不平衡</translation>
    </message>
    <message>
        <source>Bearing slipping</source>
        <translation>轴承打滑</translation>
    </message>
    <message>
        <source>Locked rotor</source>
        <translation>堵转</translation>
    </message>
    <message>
        <source>Short circuit</source>
        <translation>短路</translation>
    </message>
    <message>
        <source>Weak magnet</source>
        <translation>磁钢弱磁</translation>
    </message>
    <message>
        <source>Open coil</source>
        <translation>绕组开路</translation>
    </message>
    <message>
        <source>Shorted turns</source>
        <translation>匝间短路</translation>
    </message>
    <message>
        <source>High resistance</source>
        <translation>电阻过大</translation>
    </message>
    <message>
        <source>High friction</source>
        <translation>摩擦过大</translation>
    </message>
    <message>
        <source>Empty nest</source>
        <translation>空工位</translation>
    </message>
    <message>
        <source>Welded relay</source>
        <translation>继电器粘连</translation>
    </message>
    <message>
        <source>Lost samples</source>
        <translation>采样丢失</translation>
    </message>
    <message>
        <source>Reversed leads</source>
        <translation>引线接反</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>信号削顶</translation>
    </message>
    <message>
        <source>Low supply</source>
        <translation>电源欠压</translation>
    </message>
    <message>
        <source>PASS</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>ERROR</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>ABORTED</source>
        <translation>已中止</translation>
    </message>
    <message>
        <source>RECORDED</source>
        <translation>已记录</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>collection</source>
        <translation>采集</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>样件</translation>
    </message>
    <message>
        <source>gauge study</source>
        <translation>量具分析</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>试测</translation>
    </message>
    <message>
        <source>import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Start-up current</source>
        <translation>启动电流</translation>
    </message>
    <message>
        <source>Vibration, in frames</source>
        <translation>振动（分帧）</translation>
    </message>
    <message>
        <source>Learned limits and a classifier</source>
        <translation>学习限值加分类器</translation>
    </message>
    <message>
        <source>The paper&apos;s method</source>
        <translation>论文方法</translation>
    </message>
    <message>
        <source>GVFS</source>
        <translation>GVFS</translation>
    </message>
    <message>
        <source>Fisher score</source>
        <translation>Fisher 得分</translation>
    </message>
    <message>
        <source>Mutual information</source>
        <translation>互信息</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>F-test</source>
        <translation>F 检验</translation>
    </message>
    <message>
        <source>Chi-square</source>
        <translation>卡方</translation>
    </message>
    <message>
        <source>FF-FC-MIC</source>
        <translation>FF-FC-MIC</translation>
    </message>
    <message>
        <source>Recursive elimination</source>
        <translation>递归消除</translation>
    </message>
    <message>
        <source>Boosted trees</source>
        <translation>梯度提升树</translation>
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
        <translation>朴素贝叶斯</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Fixed limits</source>
        <translation>固定限值</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>供电</translation>
    </message>
    <message>
        <source>Serial numbers</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>Retests</source>
        <translation>复测</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>停线</translation>
    </message>
    <message>
        <source>Kind of signal</source>
        <translation>信号类型</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Sample rate (Hz)</source>
        <translation>采样率 (Hz)</translation>
    </message>
    <message>
        <source>Wavelet</source>
        <translation>小波</translation>
    </message>
    <message>
        <source>Test length for new models (s)</source>
        <translation>新模型的测试时长 (s)</translation>
    </message>
    <message>
        <source>Start of the windows (s; empty: the onset)</source>
        <translation>窗口起点（s；留空：电流起始点）</translation>
    </message>
    <message>
        <source>Ripple pulses a turn (empty: learned)</source>
        <translation>每转纹波脉冲数（留空：自动学习）</translation>
    </message>
    <message>
        <source>Samples in a frame (vibration only)</source>
        <translation>每帧采样点数（仅振动）</translation>
    </message>
    <message>
        <source>Channel, where a file has several</source>
        <translation>通道（文件含多个通道时）</translation>
    </message>
    <message>
        <source>Sample rate, where a file states none (Hz)</source>
        <translation>采样率（文件未注明时，Hz）</translation>
    </message>
    <message>
        <source>Scale (such as amperes a volt)</source>
        <translation>换算系数（如安培/伏）</translation>
    </message>
    <message>
        <source>Other words for healthy, with commas</source>
        <translation>healthy 的其他叫法，用英文逗号分隔</translation>
    </message>
    <message>
        <source>Share of good motors that may be rejected (0.002 is 0.2 %)</source>
        <translation>允许的良品误判比例（0.002 即 0.2 %）</translation>
    </message>
    <message>
        <source>Serials may differ in capitals alone</source>
        <translation>序列号区分大小写</translation>
    </message>
    <message>
        <source>Naive Bayes, {}</source>
        <translation>朴素贝叶斯，{}</translation>
    </message>
    <message>
        <source>k-NN, {}</source>
        <translation>k 近邻，{}</translation>
    </message>
    <message>
        <source>SVM grid after {}, {}</source>
        <translation>{} 之后的 SVM 网格搜索，{}</translation>
    </message>
    <message>
        <source>Selectors and classifiers, {}</source>
        <translation>特征选择法与分类器，{}</translation>
    </message>
    <message>
        <source>random split</source>
        <translation>随机划分</translation>
    </message>
    <message>
        <source>motors held out</source>
        <translation>按电机留出</translation>
    </message>
    <message>
        <source>Good rejected</source>
        <translation>良品误判</translation>
    </message>
    <message>
        <source>Bad passed</source>
        <translation>不良品漏判</translation>
    </message>
    <message>
        <source>Test length (s)</source>
        <translation>测试时长 (s)</translation>
    </message>
    <message>
        <source>Learned limits</source>
        <translation>学习限值</translation>
    </message>
    <message>
        <source>Trained on simulated data. It says nothing about real motors.</source>
        <translation>使用仿真数据训练，不能说明真实电机的情况。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>If a fault had never been taught</source>
        <translation>若某种故障从未学习过</translation>
    </message>
    <message>
        <source>Each fault in turn was left out of training, and its motors then judged.</source>
        <translation>依次将每种故障排除在训练之外，再判定有该故障的电机。</translation>
    </message>
    <message>
        <source>A shorter test is recommended only for a fit model with bad motors to try.</source>
        <translation>仅当模型达到发布要求且有不良品可供验证时，才会推荐更短的测试。</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>测量项</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键名</translation>
    </message>
    <message>
        <source>Good motors in blue, bad in orange, limits in red.</source>
        <translation>蓝色为良品，橙色为不良品，红色为限值。</translation>
    </message>
    <message>
        <source>The selector&apos;s score for each feature.</source>
        <translation>特征选择法对各特征的评分。</translation>
    </message>
    <message>
        <source>Used only to choose C and gamma; the held-out figures above are the ones to trust.</source>
        <translation>仅用于选择 C 和 gamma；应以上方留出电机的结果为准。</translation>
    </message>
    <message>
        <source>Training report: {name}</source>
        <translation>训练报告：{name}</translation>
    </message>
    <message>
        <source>Recipe {recipe}. {method}, from {count} recordings.</source>
        <translation>配方 {recipe}。{method}，共 {count} 条波形。</translation>
    </message>
    <message>
        <source>The motors were dealt into five folds, and each fold was judged by a model fitted from nothing on the others. Bounds are one-sided and counted in motors. The recipe asks for {false_rejects} false rejects and {escapes} escapes.</source>
        <translation>电机被分为五组，每组均由仅用其余各组重新训练的模型判定。上限为单侧，按电机台数计。配方允许误判率 {false_rejects}、漏判率 {escapes}。</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>电机数</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Failed as unknown</source>
        <translation>判为未知故障</translation>
    </message>
    <message>
        <source>Error rates against test time</source>
        <translation>错误率与测试时长</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>{selector} kept {kept} of {count} features for the {classifier}, which objects above a score of {margin:.2f}.</source>
        <translation>{selector} 从 {count} 个特征中保留 {kept} 个供 {classifier} 使用；得分高于 {margin:.2f} 时判为不合格。</translation>
    </message>
    <message>
        <source>Findings in the data</source>
        <translation>数据中的发现</translation>
    </message>
    <message>
        <source>What held-out recordings were called</source>
        <translation>留出波形的判定结果</translation>
    </message>
    <message>
        <source>Labelled as</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Judged as</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>“{good}” means PASS.</source>
        <translation>“{good}”即判为合格。</translation>
    </message>
    <message>
        <source>Speed and shaft orders take {pulses} ripple pulses as one turn. If that is wrong, set signal.pulses_per_turn in the recipe.</source>
        <translation>转速和转频分量按每转 {pulses} 个纹波脉冲计算。如不正确，请在配方中设置 signal.pulses_per_turn。</translation>
    </message>
    <message>
        <source>{limit}, group {number}</source>
        <translation>{limit}（第 {number} 组）</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>NOT fit for release, on a simulated rig only.</source>
        <translation>未达到发布要求；仅限仿真台架。</translation>
    </message>
    <message>
        <source>Fit for release.</source>
        <translation>达到发布要求。</translation>
    </message>
    <message>
        <source>NOT fit for release.</source>
        <translation>未达到发布要求。</translation>
    </message>
    <message>
        <source>Recommended: the shortest test that keeps these rates is {seconds:g} s.</source>
        <translation>建议：能保持上述错误率的最短测试时长为 {seconds:g} s。</translation>
    </message>
    <message>
        <source>unknown: there are too few motors to hold any out</source>
        <translation>未知：电机太少，无法留出验证</translation>
    </message>
    <message>
        <source>{share} of {count} held-out motors; at most {bound}, with 95 % confidence</source>
        <translation>留出的 {count} 台电机中占 {share}；95 % 置信上限为 {bound}</translation>
    </message>
    <message>
        <source>{share} of {count} held-out recordings; at most {bound}, with 95 % confidence</source>
        <translation>留出的 {count} 条波形中占 {share}；95 % 置信上限为 {bound}</translation>
    </message>
    <message>
        <source>Fit for release, on a simulated rig only.</source>
        <translation>达到发布要求，但仅限仿真台架。</translation>
    </message>
    <message>
        <source>The escape rate is unknown: no bad motors were held out to measure it.</source>
        <translation>漏判率未知：没有留出不良品用于测量。</translation>
    </message>
    <message>
        <source>Good motors rejected: {rate}.</source>
        <translation>良品误判：{rate}。</translation>
    </message>
    <message>
        <source>Bad motors passed: {rate}.</source>
        <translation>不良品漏判：{rate}。</translation>
    </message>
    <message>
        <source>Faults named rightly: {share}.</source>
        <translation>故障识别正确率：{share}。</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>测次</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>时间 (UTC)</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>测试台</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>工位</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>{others} of {count} motors have not passed, and are listed first.</source>
        <translation>{count} 台电机中有 {others} 台未通过，列在最前。</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>测试次数</translation>
    </message>
    <message>
        <source>Last test (UTC)</source>
        <translation>最近测试 (UTC)</translation>
    </message>
    <message>
        <source>Test certificate</source>
        <translation>测试证书</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Fixed low</source>
        <translation>固定下限</translation>
    </message>
    <message>
        <source>Fixed high</source>
        <translation>固定上限</translation>
    </message>
    <message>
        <source>Cleared by {name} at {time} UTC: {why}</source>
        <translation>{name} 于 {time} UTC 解冻：{why}</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>{subject}. Issued {time} UTC.</source>
        <translation>{subject}。签发于 {time} UTC。</translation>
    </message>
    <message>
        <source>SIMULATION. No real motor was tested, and this certifies none.</source>
        <translation>仿真。未测试任何真实电机，本文件不作任何证明。</translation>
    </message>
    <message>
        <source>Motor {serial}</source>
        <translation>电机 {serial}</translation>
    </message>
    <message>
        <source>Lot {lot}</source>
        <translation>批次 {lot}</translation>
    </message>
    <message>
        <source>cleared by {name}: {why}</source>
        <translation>由 {name} 解冻：{why}</translation>
    </message>
    <message>
        <source>Measurements of attempt {number}</source>
        <translation>第 {number} 次测试的测量值</translation>
    </message>
    <message>
        <source>Tests as {type}</source>
        <translation>按型号 {type} 的测试</translation>
    </message>
    <message>
        <source>All {count} motors passed.</source>
        <translation>{count} 台电机全部合格。</translation>
    </message>
    <message>
        <source>First-pass yield: {share} of {count} motors.</source>
        <translation>直通率：{share}（共 {count} 台电机）。</translation>
    </message>
    <message>
        <source>held</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>Test {id}, with software {version}</source>
        <translation>测试 {id}，软件版本 {version}</translation>
    </message>
    <message>
        <source>Rig: {rig}</source>
        <translation>台架：{rig}</translation>
    </message>
    <message>
        <source>Recipe SHA-256: {digest}</source>
        <translation>配方 SHA-256：{digest}</translation>
    </message>
    <message>
        <source>Model SHA-256: {digest}</source>
        <translation>模型 SHA-256：{digest}</translation>
    </message>
    <message>
        <source>Feature selector</source>
        <translation>特征选择法</translation>
    </message>
    <message>
        <source>Share of the features kept</source>
        <translation>保留特征的比例</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Highest bound on false rejects (0.03 is 3 %)</source>
        <translation>误判率上限的最大值（0.03 即 3 %）</translation>
    </message>
    <message>
        <source>Highest bound on escapes (0.1 is 10 %)</source>
        <translation>漏判率上限的最大值（0.1 即 10 %）</translation>
    </message>
    <message>
        <source>Cut power above (A)</source>
        <translation>过流断电阈值 (A)</translation>
    </message>
    <message>
        <source>Most current that counts as off (A)</source>
        <translation>视为已断电的最大电流 (A)</translation>
    </message>
    <message>
        <source>Stalled if the current has not fallen after (s)</source>
        <translation>超过此时间电流未回落即为堵转 (s)</translation>
    </message>
    <message>
        <source>Lowest supply (V)</source>
        <translation>最低电源电压 (V)</translation>
    </message>
    <message>
        <source>Highest supply (V)</source>
        <translation>最高电源电压 (V)</translation>
    </message>
    <message>
        <source>Pattern (a regular expression)</source>
        <translation>格式（正则表达式）</translation>
    </message>
    <message>
        <source>Each motor carries a serial number</source>
        <translation>每台电机都有序列号</translation>
    </message>
    <message>
        <source>Most powered attempts for one motor</source>
        <translation>每台电机最多通电次数</translation>
    </message>
    <message>
        <source>Rest between attempts (s)</source>
        <translation>两次测试间的静置时间 (s)</translation>
    </message>
    <message>
        <source>Stop after this many failures in a row (empty: never)</source>
        <translation>连续不合格多少台后停线（留空：不停线）</translation>
    </message>
    <message>
        <source>Hours between reference checks (empty: none)</source>
        <translation>样件点检间隔小时数（留空：不点检）</translation>
    </message>
    <message>
        <source>Checking files</source>
        <translation>正在检查文件</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Reading recordings</source>
        <translation>正在读取波形</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>Searching C and gamma</source>
        <translation>正在搜索 C 和 gamma</translation>
    </message>
    <message>
        <source>Computing MIC</source>
        <translation>正在计算 MIC</translation>
    </message>
    <message>
        <source>Validating on held-out motors</source>
        <translation>正在用留出的电机验证</translation>
    </message>
    <message>
        <source>Validating without the shifted lot</source>
        <translation>正在排除偏移批次后验证</translation>
    </message>
    <message>
        <source>Leaving each fault out</source>
        <translation>正在逐一留出故障验证</translation>
    </message>
    <message>
        <source>Replaying stored tests</source>
        <translation>正在回放已存测试</translation>
    </message>
    <message>
        <source>Measuring {} s tests</source>
        <translation>正在测量 {} s 测试</translation>
    </message>
    <message>
        <source>Validating {} s tests</source>
        <translation>正在验证 {} s 测试</translation>
    </message>
    <message>
        <source>Validating with {}</source>
        <translation>正在用 {} 验证</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Folder:</source>
        <translation>文件夹：</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>显示：</translation>
    </message>
</context>
<context>
    <name>model</name>
    <message>
        <source>live</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>live, provisional</source>
        <translation>使用中（临时）</translation>
    </message>
    <message>
        <source>in shadow</source>
        <translation>影子运行</translation>
    </message>
    <message>
        <source>retired</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>候选</translation>
    </message>
</context>
<context>
    <name>reason</name>
    <message>
        <source>Why? This goes into the audit log.</source>
        <translation>请填写原因，将记入审计日志。</translation>
    </message>
</context>
<context>
    <name>share</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>stock</name>
    <message>
        <source>Nothing is labelled yet. Record or import good motors first.</source>
        <translation>尚无标注数据。请先采集或导入良品。</translation>
    </message>
    <message>
        <source>A release needs at least {count} more good motors.</source>
        <translation>发布至少还需要 {count} 台良品。</translation>
    </message>
    <message>
        <source>To bound escapes, it needs at least {count} more bad ones.</source>
        <translation>要确定漏判率上限，至少还需要 {count} 台不良品。</translation>
    </message>
    <message>
        <source>These may be enough for a release. Training will tell.</source>
        <translation>这些数据可能已够发布，训练后即可确定。</translation>
    </message>
    <message>
        <source>{count} recordings have no motor id.</source>
        <translation>{count} 条波形没有电机编号。</translation>
    </message>
</context>
</TS>

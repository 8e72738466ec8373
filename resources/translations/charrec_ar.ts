<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name></name>
    <message>
        <source> (synthetic)</source>
        <translation> (مولَّدة)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;تحرير</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>(no ink)</source>
        <translation>(لا حبر)</translation>
    </message>
    <message>
        <source>A convolutional network of under 3,000 parameters.</source>
        <translation>شبكة التفافية معاملاتها أقل من 3,000.</translation>
    </message>
    <message>
        <source>A glyph turned by more than about 20 degrees is often misread.</source>
        <translation>كثيرًا ما تُخطأ قراءة الرمز المائل بأكثر من 20 درجة تقريبًا.</translation>
    </message>
    <message>
        <source>A good model in seconds. Scales itself to the data.</source>
        <translation>نموذج جيد في ثوانٍ. يتكيّف مع حجم البيانات.</translation>
    </message>
    <message>
        <source>A model is still training. You can resume it later from Models.</source>
        <translation>ما زال نموذج قيد التدريب. يمكنك استئنافه لاحقًا من صفحة النماذج.</translation>
    </message>
    <message>
        <source>A model learns from the training split, and is scored on the others.</source>
        <translation>يتعلّم النموذج من قسم التدريب، ويُقيَّم على الأقسام الأخرى.</translation>
    </message>
    <message>
        <source>A recipe is a network with all the settings to train it.</source>
        <translation>الوصفة شبكة مع كل إعدادات تدريبها.</translation>
    </message>
    <message>
        <source>A slanted stroke could be a 1 or a slash.</source>
        <translation>قد يكون الخط المائل الرقم 1 أو شرطة مائلة.</translation>
    </message>
    <message>
        <source>A small mark in the number could not be read.</source>
        <translation>تعذّرت قراءة علامة صغيرة في العدد.</translation>
    </message>
    <message>
        <source>About charrec</source>
        <translation>عن charrec</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>الدقة</translation>
    </message>
    <message>
        <source>Accuracy and precision in one figure.</source>
        <translation>الدقة والإحكام في رقم واحد.</translation>
    </message>
    <message>
        <source>Accuracy is the share of samples that are answered rightly.</source>
        <translation>الدقة هي نسبة العيّنات التي أُجيب عنها إجابة صحيحة.</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>الدقة (%)</translation>
    </message>
    <message>
        <source>Adapt to my handwriting</source>
        <translation>تكييف مع خطّي</translation>
    </message>
    <message>
        <source>Adapting…</source>
        <translation>جارٍ التكييف…</translation>
    </message>
    <message>
        <source>Add a class first</source>
        <translation>أضف فئة أولًا</translation>
    </message>
    <message>
        <source>Add classes</source>
        <translation>إضافة فئات</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>إضافة ملفات…</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>إضافة طبقة</translation>
    </message>
    <message>
        <source>Add missing ways of writing</source>
        <translation>إضافة أساليب الكتابة الناقصة</translation>
    </message>
    <message>
        <source>Add sample</source>
        <translation>إضافة عيّنة</translation>
    </message>
    <message>
        <source>Add this to the text</source>
        <translation>أضف هذا إلى النص</translation>
    </message>
    <message>
        <source>Added ways of writing</source>
        <translation>أساليب كتابة مضافة</translation>
    </message>
    <message>
        <source>Added {:,} generated drawings of {} classes, and {:,} scribbles and numbers that the model should not be sure of.</source>
        <translation>أُضيفت رسوم مولَّدة (عددها {:,}) إلى الفئات (عددها {})، وخربشات وأعداد (عددها {:,}) ينبغي ألا يتأكد النموذج منها.</translation>
    </message>
    <message>
        <source>Adding samples</source>
        <translation>إضافة عيّنات</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>خيارات متقدمة</translation>
    </message>
    <message>
        <source>Ain</source>
        <translation>عين</translation>
    </message>
    <message>
        <source>Alef</source>
        <translation>ألف</translation>
    </message>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>All samples</source>
        <translation>كل العيّنات</translation>
    </message>
    <message>
        <source>All splits</source>
        <translation>كل الأقسام</translation>
    </message>
    <message>
        <source>All the samples are of one class, {}</source>
        <translation>كل العيّنات من فئة واحدة هي {}</translation>
    </message>
    <message>
        <source>Alpaydin and Alimoglu, 1998 (UCI); no licence stated</source>
        <translation>من إعداد Alpaydin و Alimoglu، 1998 (UCI)؛ بلا ترخيص معلن</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>الأبجدية</translation>
    </message>
    <message>
        <source>Altwaijry, Al-Turaiki et al.; no licence stated</source>
        <translation>من إعداد Altwaijry و Al-Turaiki وآخرين؛ بلا ترخيص معلن</translation>
    </message>
    <message>
        <source>An epoch is one pass through all of the data.</source>
        <translation>الدورة مرور واحد على كل البيانات.</translation>
    </message>
    <message>
        <source>Another model is training. Press Start when it is done.</source>
        <translation>يجري تدريب نموذج آخر. اضغط «ابدأ» عند انتهائه.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>الإجابة</translation>
    </message>
    <message>
        <source>Any answer</source>
        <translation>أي إجابة</translation>
    </message>
    <message>
        <source>Apple GPU</source>
        <translation>معالج رسوميات Apple</translation>
    </message>
    <message>
        <source>Arabic letters</source>
        <translation>الحروف العربية</translation>
    </message>
    <message>
        <source>Arabic letters, alone and joined, by 591 children</source>
        <translation>حروف عربية منفصلة ومتصلة كتبها 591 طفلًا</translation>
    </message>
    <message>
        <source>Arabic-Indic digit eight</source>
        <translation>ثمانية مشرقية</translation>
    </message>
    <message>
        <source>Arabic-Indic digit five</source>
        <translation>خمسة مشرقية</translation>
    </message>
    <message>
        <source>Arabic-Indic digit four</source>
        <translation>أربعة مشرقية</translation>
    </message>
    <message>
        <source>Arabic-Indic digit nine</source>
        <translation>تسعة مشرقية</translation>
    </message>
    <message>
        <source>Arabic-Indic digit one</source>
        <translation>واحد مشرقي</translation>
    </message>
    <message>
        <source>Arabic-Indic digit seven</source>
        <translation>سبعة مشرقية</translation>
    </message>
    <message>
        <source>Arabic-Indic digit six</source>
        <translation>ستة مشرقية</translation>
    </message>
    <message>
        <source>Arabic-Indic digit three</source>
        <translation>ثلاثة مشرقية</translation>
    </message>
    <message>
        <source>Arabic-Indic digit two</source>
        <translation>اثنان مشرقي</translation>
    </message>
    <message>
        <source>Arabic-Indic digit zero</source>
        <translation>صفر مشرقي</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>كما نُشرت</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>تنويع العيّنات</translation>
    </message>
    <message>
        <source>Auto takes a graphics card if one works.</source>
        <translation>الخيار التلقائي يستخدم بطاقة الرسوميات إن كانت تعمل.</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>حذف آخر حرف</translation>
    </message>
    <message>
        <source>Batch normalisation</source>
        <translation>تسوية الدفعات</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>حجم الدفعة</translation>
    </message>
    <message>
        <source>Beh</source>
        <translation>باء</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>الانحياز</translation>
    </message>
    <message>
        <source>Brings back a drawn set that was deleted.</source>
        <translation>يعيد مجموعة مرسومة سبق حذفها.</translation>
    </message>
    <message>
        <source>Broken samples</source>
        <translation>العيّنات التالفة</translation>
    </message>
    <message>
        <source>Built with:</source>
        <translation>بُني باستخدام:</translation>
    </message>
    <message>
        <source>By id</source>
        <translation>بالمعرّف</translation>
    </message>
    <message>
        <source>CPU, {} threads</source>
        <translation>المعالج، عدد الخيوط {}</translation>
    </message>
    <message>
        <source>CSV cannot hold strokes: export to a .jsonl file instead</source>
        <translation>صيغة CSV لا تحفظ خطوط القلم: صدّر إلى ملف jsonl بدلًا منها</translation>
    </message>
    <message>
        <source>CSV needs square pictures of one size, from {} to {} pixels wide: export to a folder instead</source>
        <translation>صيغة CSV تتطلب صورًا مربعة بحجم واحد، عرضها من {} إلى {} بكسل: صدّر إلى مجلد بدلًا منها</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>جدول CSV…</translation>
    </message>
    <message>
        <source>CUDA cannot be used: {}. Choose the device cpu</source>
        <translation>يتعذّر استخدام CUDA: {}. اختر الجهاز cpu</translation>
    </message>
    <message>
        <source>CUDA could not start: {}</source>
        <translation>تعذّر تشغيل CUDA: {}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>لوحة الرسم</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>القنوات</translation>
    </message>
    <message>
        <source>Characters or names, with spaces or commas between. You can add more later.</source>
        <translation>رموز أو أسماء، تفصل بينها مسافات أو فواصل. يمكنك إضافة غيرها لاحقًا.</translation>
    </message>
    <message>
        <source>Check the signs: they are guessed from their size and position.</source>
        <translation>راجع العلامات، فهي مقدَّرة من حجمها وموضعها.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>اختر…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>أسماء الفئات</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>الفئات</translation>
    </message>
    <message>
        <source>Classes added: {}</source>
        <translation>الفئات المضافة: {}</translation>
    </message>
    <message>
        <source>Classes as CSV…</source>
        <translation>الفئات بصيغة CSV…</translation>
    </message>
    <message>
        <source>Classes: {}</source>
        <translation>عدد الفئات: {}</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Click a cell to see its samples</source>
        <translation>انقر خلية لترى عيّناتها</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>قارن مع</translation>
    </message>
    <message>
        <source>Comparing {}</source>
        <translation>مقارنة عيّنات {}</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>مصفوفة الالتباس</translation>
    </message>
    <message>
        <source>Confusion matrix as CSV…</source>
        <translation>مصفوفة الالتباس بصيغة CSV…</translation>
    </message>
    <message>
        <source>Confusion matrix as PNG or SVG…</source>
        <translation>مصفوفة الالتباس بصيغة PNG أو SVG…</translation>
    </message>
    <message>
        <source>Confusion matrix: {} on {}</source>
        <translation>مصفوفة الالتباس: {} على {}</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>الالتباسات</translation>
    </message>
    <message>
        <source>Connection refused</source>
        <translation>رُفض الاتصال</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>التفاف</translation>
    </message>
    <message>
        <source>Copied the network as PyTorch code</source>
        <translation>نُسخت الشبكة شيفرةَ PyTorch</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Copy as PyTorch</source>
        <translation>نسخ بصيغة PyTorch</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>نسخ التفاصيل</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>نسخ النص</translation>
    </message>
    <message>
        <source>Correct a few answers, then make a personal model from them.</source>
        <translation>صحّح بعض الإجابات، ثم اصنع منها نموذجًا شخصيًا.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>العدد</translation>
    </message>
    <message>
        <source>Credits and licences</source>
        <translation>الشكر والتراخيص</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>المنحنيات</translation>
    </message>
    <message>
        <source>Dad</source>
        <translation>ضاد</translation>
    </message>
    <message>
        <source>Dal</source>
        <translation>دال</translation>
    </message>
    <message>
        <source>Dal and reh, and thal and zain, differ mostly in size and angle, and are the pairs most often swapped.</source>
        <translation>الدال والراء، والذال والزاي، تختلف غالبًا في الحجم والزاوية فقط، وهي أكثر الأزواج التباسًا.</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>البيانات</translation>
    </message>
    <message>
        <source>Data sets</source>
        <translation>مجموعات البيانات</translation>
    </message>
    <message>
        <source>Default alphabets</source>
        <translation>الأبجديات الافتراضية</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Delete charrec&apos;s copy of {}?</source>
        <translation>هل تريد حذف نسخة البرنامج من {}؟</translation>
    </message>
    <message>
        <source>Delete {} for good?</source>
        <translation>هل تريد حذف {} نهائيًا؟</translation>
    </message>
    <message>
        <source>Delete {}? Restore, below the list of sets, can bring it back.</source>
        <translation>هل تريد حذف {}؟ يمكنك إعادتها بزر «استعادة» أسفل قائمة المجموعات.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>طبقة كثيفة</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>الجهاز</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>الفروق</translation>
    </message>
    <message>
        <source>Digit eight</source>
        <translation>ثمانية</translation>
    </message>
    <message>
        <source>Digit five</source>
        <translation>خمسة</translation>
    </message>
    <message>
        <source>Digit four</source>
        <translation>أربعة</translation>
    </message>
    <message>
        <source>Digit nine</source>
        <translation>تسعة</translation>
    </message>
    <message>
        <source>Digit one</source>
        <translation>واحد</translation>
    </message>
    <message>
        <source>Digit seven</source>
        <translation>سبعة</translation>
    </message>
    <message>
        <source>Digit six</source>
        <translation>ستة</translation>
    </message>
    <message>
        <source>Digit three</source>
        <translation>ثلاثة</translation>
    </message>
    <message>
        <source>Digit two</source>
        <translation>اثنان</translation>
    </message>
    <message>
        <source>Digit zero</source>
        <translation>صفر</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>الأرقام</translation>
    </message>
    <message>
        <source>Digits 0–9 as pen strokes, by 44 writers</source>
        <translation>الأرقام من 0 إلى 9 خطوطَ قلم، بخط 44 كاتبًا</translation>
    </message>
    <message>
        <source>Digits 0–9, scanned, in the style of the United States</source>
        <translation>الأرقام من 0 إلى 9، ممسوحة ضوئيًا، بأسلوب الولايات المتحدة</translation>
    </message>
    <message>
        <source>Digits 0–9: a sample of MNIST, built in</source>
        <translation>الأرقام من 0 إلى 9: عيّنة من MNIST، مدمجة</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Dots that are missing, merged or run into the letter change the answer.</source>
        <translation>النقاط الناقصة أو المدمجة أو الملتصقة بالحرف تغيّر الإجابة.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>تنزيل</translation>
    </message>
    <message>
        <source>Downloading {}</source>
        <translation>تنزيل {}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>الرسم</translation>
    </message>
    <message>
        <source>Draw a character here,
or drop or paste an image</source>
        <translation>ارسم حرفًا أو رقمًا هنا،
أو أفلت صورة أو الصقها</translation>
    </message>
    <message>
        <source>Draw a character to see each layer respond</source>
        <translation>ارسم حرفًا لترى استجابة كل طبقة</translation>
    </message>
    <message>
        <source>Draw anything to try it. It is added only if you press Enter.</source>
        <translation>ارسم أي شيء لتجرّبه. لا يُضاف إلا إذا ضغطت Enter.</translation>
    </message>
    <message>
        <source>Draw it here, then press Enter</source>
        <translation>ارسمه هنا، ثم اضغط Enter</translation>
    </message>
    <message>
        <source>Draw more</source>
        <translation>رسم المزيد</translation>
    </message>
    <message>
        <source>Drawing a preview…</source>
        <translation>جارٍ رسم المعاينة…</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>رسم الخريطة</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>إسقاط عشوائي</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>المكررات</translation>
    </message>
    <message>
        <source>Each cell counts the samples of one class that got one answer.</source>
        <translation>كل خلية تعدّ عيّنات فئة واحدة نالت إجابة واحدة.</translation>
    </message>
    <message>
        <source>Each character is likely right, but there are too many to be sure of all.</source>
        <translation>كل محرف صحيح على الأرجح، لكنها أكثر من أن يُجزم بها كلها.</translation>
    </message>
    <message>
        <source>Each layer passes on what it has found, bright where it responds: first edges, then parts, and last one unit for each answer.</source>
        <translation>تمرّر كل طبقة ما وجدته، وتضيء حيث تستجيب: الحواف أولًا، ثم الأجزاء، وأخيرًا وحدة لكل إجابة.</translation>
    </message>
    <message>
        <source>Each page is a sample, in {}</source>
        <translation>كل صفحة عيّنة في {}</translation>
    </message>
    <message>
        <source>Each set was scored on its own labels only, so a report may show less.</source>
        <translation>قُيّمت كل مجموعة بتسمياتها وحدها، فقد يُظهر التقرير نتيجة أقل.</translation>
    </message>
    <message>
        <source>Eastern Arabic digits</source>
        <translation>الأرقام المشرقية</translation>
    </message>
    <message>
        <source>Eastern Arabic digits ٠–٩ by 100 writers: the test part of MADBase</source>
        <translation>الأرقام المشرقية من ٠ إلى ٩ بخط 100 كاتب: قسم الاختبار من MADBase</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>الجهد</translation>
    </message>
    <message>
        <source>El-Sawy, Loey and El-Bakry, 2017; no licence stated</source>
        <translation>من إعداد El-Sawy و Loey و El-Bakry، 2017؛ بلا ترخيص معلن</translation>
    </message>
    <message>
        <source>El-Sherif and Abdelazeem, republished by Loey; no licence stated</source>
        <translation>من إعداد El-Sherif و Abdelazeem، وأعاد نشرها Loey؛ بلا ترخيص معلن</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>تجميعة</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>الدورة</translation>
    </message>
    <message>
        <source>Epoch {:.1f} of {:g} · {} left</source>
        <translation>الدورة {:.1f} من {:g} · المتبقي {}</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>الدورات</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>ممحاة</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>استبعاد</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>المستبعدة</translation>
    </message>
    <message>
        <source>Excluded samples are not trained on, scored or exported.</source>
        <translation>العيّنات المستبعدة لا تدخل في التدريب ولا التقييم ولا التصدير.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Export the curves</source>
        <translation>تصدير المنحنيات</translation>
    </message>
    <message>
        <source>Export the model</source>
        <translation>تصدير النموذج</translation>
    </message>
    <message>
        <source>Export the set</source>
        <translation>تصدير المجموعة</translation>
    </message>
    <message>
        <source>Exporting the best model so far</source>
        <translation>تصدير أفضل نموذج حتى الآن</translation>
    </message>
    <message>
        <source>Exporting the model</source>
        <translation>تصدير النموذج</translation>
    </message>
    <message>
        <source>Exporting {}</source>
        <translation>تصدير {}</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>فشل التدريب</translation>
    </message>
    <message>
        <source>Feh</source>
        <translation>فاء</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>أقل</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ملف…</translation>
    </message>
    <message>
        <source>Find samples like the drawing</source>
        <translation>البحث عن عيّنات تشبه الرسم</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>ابحث عن شبيه</translation>
    </message>
    <message>
        <source>Fine-tune a model that has already learned.</source>
        <translation>ضبط دقيق لنموذج سبق له التعلّم.</translation>
    </message>
    <message>
        <source>Fits a model to one writer, and keeps all that it knew.</source>
        <translation>يكيّف نموذجًا مع كاتب واحد، ويحفظ كل ما كان يعرفه.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>تسطيح</translation>
    </message>
    <message>
        <source>Folder of images…</source>
        <translation>مجلد صور…</translation>
    </message>
    <message>
        <source>For example: star heart arrow</source>
        <translation>مثلًا: نجمة قلب سهم</translation>
    </message>
    <message>
        <source>For pictures that look turned and mirrored.</source>
        <translation>للصور التي تبدو مُدارة ومعكوسة.</translation>
    </message>
    <message>
        <source>Forget correction</source>
        <translation>إلغاء التصحيح</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>الإطار</translation>
    </message>
    <message>
        <source>From {:g} to {:g}</source>
        <translation>من {:g} إلى {:g}</translation>
    </message>
    <message>
        <source>Generated samples a class</source>
        <translation>العيّنات المولَّدة لكل فئة</translation>
    </message>
    <message>
        <source>Generating handwriting</source>
        <translation>توليد كتابة يدوية</translation>
    </message>
    <message>
        <source>Get it ({} MB)</source>
        <translation>تنزيل ({} ميغابايت)</translation>
    </message>
    <message>
        <source>Getting {}</source>
        <translation>جلب {}</translation>
    </message>
    <message>
        <source>Ghain</source>
        <translation>غين</translation>
    </message>
    <message>
        <source>Gives the label above to all selected samples.</source>
        <translation>يعطي التسمية أعلاه لكل العيّنات المحددة.</translation>
    </message>
    <message>
        <source>Global average pooling</source>
        <translation>تجميع بالمتوسط الشامل</translation>
    </message>
    <message>
        <source>Grey values are estimated from the recipe and the data. Type a value to fix it.</source>
        <translation>القيم الرمادية مقدَّرة من الوصفة والبيانات. اكتب قيمة لتثبيتها.</translation>
    </message>
    <message>
        <source>Hah</source>
        <translation>حاء</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>خريطة حرارية</translation>
    </message>
    <message>
        <source>Heh</source>
        <translation>هاء</translation>
    </message>
    <message>
        <source>How far the weights move in one step.</source>
        <translation>مقدار تحرّك الأوزان في الخطوة الواحدة.</translation>
    </message>
    <message>
        <source>How long the last answer took</source>
        <translation>المدة التي استغرقتها آخر إجابة</translation>
    </message>
    <message>
        <source>How many samples each step learns from.</source>
        <translation>عدد العيّنات التي تتعلّم منها كل خطوة.</translation>
    </message>
    <message>
        <source>How many times training goes through the data.</source>
        <translation>عدد مرات مرور التدريب على البيانات.</translation>
    </message>
    <message>
        <source>How much each sample is bent and re-inked whenever it is shown.</source>
        <translation>مقدار ثني كل عيّنة وتغيير حبرها كلما عُرضت.</translation>
    </message>
    <message>
        <source>How often it is right when it gives this answer.</source>
        <translation>نسبة صوابه حين يعطي هذه الإجابة.</translation>
    </message>
    <message>
        <source>IDX files</source>
        <translation>ملفات IDX</translation>
    </message>
    <message>
        <source>If the classes are characters that charrec knows, generated drawings are added.</source>
        <translation>إذا كانت الفئات محارف يعرفها charrec أُضيفت رسوم مولَّدة.</translation>
    </message>
    <message>
        <source>Image folders…</source>
        <translation>مجلدات صور…</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>صور</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Import a data set…</source>
        <translation>استيراد مجموعة بيانات…</translation>
    </message>
    <message>
        <source>Import {}</source>
        <translation>استيراد {}</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>استيراد…</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>بالترتيب</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>تضمين</translation>
    </message>
    <message>
        <source>Initialisation</source>
        <translation>تهيئة الأوزان</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>الدخل</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>من الداخل</translation>
    </message>
    <message>
        <source>Inside the model</source>
        <translation>داخل النموذج</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>عكس الألوان</translation>
    </message>
    <message>
        <source>It is like more than one class.</source>
        <translation>يشبه أكثر من فئة.</translation>
    </message>
    <message>
        <source>It is not close to any class.</source>
        <translation>ليس قريبًا من أي فئة.</translation>
    </message>
    <message>
        <source>It keeps the network of the model that it starts from.</source>
        <translation>يحتفظ بشبكة النموذج الذي يبدأ منه.</translation>
    </message>
    <message>
        <source>It learned from</source>
        <translation>تعلّم من</translation>
    </message>
    <message>
        <source>It learns from the chosen data alone.</source>
        <translation>يتعلم من البيانات المختارة وحدها.</translation>
    </message>
    <message>
        <source>It looks like a character of an alphabet that is off.</source>
        <translation>يبدو محرفًا من أبجدية غير مفعَّلة.</translation>
    </message>
    <message>
        <source>It starts from the shipped model.</source>
        <translation>يبدأ من النموذج المضمَّن.</translation>
    </message>
    <message>
        <source>Its base model learned from</source>
        <translation>تعلّم نموذجه الأساس من</translation>
    </message>
    <message>
        <source>Jeem</source>
        <translation>جيم</translation>
    </message>
    <message>
        <source>Joined letter forms</source>
        <translation>أشكال الحروف المتصلة</translation>
    </message>
    <message>
        <source>Judging {}</source>
        <translation>تقييم {}</translation>
    </message>
    <message>
        <source>Kaf</source>
        <translation>كاف</translation>
    </message>
    <message>
        <source>Keep the numbers</source>
        <translation>إبقاء الأرقام</translation>
    </message>
    <message>
        <source>Keeps the base model&apos;s labels</source>
        <translation>يحتفظ بتسميات النموذج الأساس</translation>
    </message>
    <message>
        <source>Keeps this drawing in My handwriting</source>
        <translation>يحفظ هذا الرسم في «خطّي»</translation>
    </message>
    <message>
        <source>Kept as {} in My handwriting</source>
        <translation>حُفظ باسم {} في «خطّي»</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>النواة</translation>
    </message>
    <message>
        <source>Khah</source>
        <translation>خاء</translation>
    </message>
    <message>
        <source>Known characters only</source>
        <translation>المحارف المعروفة فقط</translation>
    </message>
    <message>
        <source>Known weaknesses</source>
        <translation>نقاط الضعف المعروفة</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>التسمية</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>عمود التسمية</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>تنعيم التسميات</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>التسميات</translation>
    </message>
    <message>
        <source>Labels ({:,})</source>
        <translation>التسميات ({:,})</translation>
    </message>
    <message>
        <source>Labels from</source>
        <translation>مصدر التسميات</translation>
    </message>
    <message>
        <source>Labels in a file…</source>
        <translation>التسميات في ملف…</translation>
    </message>
    <message>
        <source>Labels outside its alphabets were neither learned nor scored.</source>
        <translation>لم تدخل التسميات الخارجة عن أبجدياته في التدريب ولا في التقييم.</translation>
    </message>
    <message>
        <source>Lam</source>
        <translation>لام</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>الطبقة</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>الطبقات</translation>
    </message>
    <message>
        <source>Lays the samples out as the model sees them.</source>
        <translation>توزّع العيّنات كما يراها النموذج.</translation>
    </message>
    <message>
        <source>LeCun, Cortes and Burges; CC BY-SA 3.0</source>
        <translation>من إعداد LeCun و Cortes و Burges؛ بترخيص CC BY-SA 3.0</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>جارٍ التعلّم</translation>
    </message>
    <message>
        <source>Learning curves: {}</source>
        <translation>منحنيات التعلّم: {}</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>معدل التعلّم</translation>
    </message>
    <message>
        <source>Learning: {:.0%}</source>
        <translation>جارٍ التعلّم: {:.0%}</translation>
    </message>
    <message>
        <source>Least sure first</source>
        <translation>الأقل ثقة أولًا</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>استبعاد</translation>
    </message>
    <message>
        <source>Left out ({}): {}</source>
        <translation>استُبعد ({}): {}</translation>
    </message>
    <message>
        <source>Left out: {}</source>
        <translation>ما لم يُضَف: {}</translation>
    </message>
    <message>
        <source>Letters in their joined forms were neither learned nor scored.</source>
        <translation>لم تدخل أشكال الحروف المتصلة في التدريب ولا في التقييم.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Likely wrong labels</source>
        <translation>تسميات مشتبه بها</translation>
    </message>
    <message>
        <source>Load a recipe…</source>
        <translation>تحميل وصفة…</translation>
    </message>
    <message>
        <source>Loading data</source>
        <translation>تحميل البيانات</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>مقياس لوغاريتمي</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>الخسارة</translation>
    </message>
    <message>
        <source>Loss is how far the answers are from the right ones: lower is better.</source>
        <translation>الخسارة هي بُعد الإجابات عن الصواب: الأقل أفضل.</translation>
    </message>
    <message>
        <source>Made by charrec&apos;s generator</source>
        <translation>من صنع مولّد البرنامج</translation>
    </message>
    <message>
        <source>Make a model of this set</source>
        <translation>إنشاء نموذج من هذه المجموعة</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>خريطة</translation>
    </message>
    <message>
        <source>Match labels</source>
        <translation>مطابقة التسميات</translation>
    </message>
    <message>
        <source>Max pooling</source>
        <translation>تجميع بالقيمة القصوى</translation>
    </message>
    <message>
        <source>Meem</source>
        <translation>ميم</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>الأعضاء</translation>
    </message>
    <message>
        <source>Mistaken for</source>
        <translation>يُخلط مع</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>الأخطاء</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>النموذج</translation>
    </message>
    <message>
        <source>Model card</source>
        <translation>بطاقة النموذج</translation>
    </message>
    <message>
        <source>Model: {} · ONNX Runtime on {}</source>
        <translation>النموذج: {} · ONNX Runtime على {}</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>النماذج</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>الزخم</translation>
    </message>
    <message>
        <source>More classes</source>
        <translation>فئات أخرى</translation>
    </message>
    <message>
        <source>More classes: a b c</source>
        <translation>فئات أخرى: أ ب ت</translation>
    </message>
    <message>
        <source>Most confident mistakes</source>
        <translation>الأخطاء الأعلى ثقة</translation>
    </message>
    <message>
        <source>Most similar first</source>
        <translation>الأكثر شبهًا أولًا</translation>
    </message>
    <message>
        <source>Most sure first</source>
        <translation>الأعلى ثقة أولًا</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>نقل إلى أسفل</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>نقل إلى أعلى</translation>
    </message>
    <message>
        <source>My handwriting</source>
        <translation>خطّي</translation>
    </message>
    <message>
        <source>My handwriting is empty: correct an answer on the Draw page first</source>
        <translation>مجموعة «خطّي» فارغة: صحّح إجابة في صفحة الرسم أولًا</translation>
    </message>
    <message>
        <source>My symbols</source>
        <translation>رموزي</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>اسم الفئة</translation>
    </message>
    <message>
        <source>Name some classes, and draw each of them about five times. A preview answers as you go. Then Train makes a model that you can keep.</source>
        <translation>سمِّ بعض الفئات، وارسم كلًّا منها نحو خمس مرات. تجيبك المعاينة أولًا بأول، ثم يصنع «التدريب» نموذجًا تحتفظ به.</translation>
    </message>
    <message>
        <source>Names in the zip</source>
        <translation>الأسماء في الأرشيف</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>الشبكة</translation>
    </message>
    <message>
        <source>New label</source>
        <translation>التسمية الجديدة</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>الاسم الجديد</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>مجموعة جديدة</translation>
    </message>
    <message>
        <source>New set…</source>
        <translation>مجموعة جديدة…</translation>
    </message>
    <message>
        <source>No CUDA graph could be made, so training is slower: {}</source>
        <translation>تعذّر إنشاء مخطط CUDA، فالتدريب أبطأ: {}</translation>
    </message>
    <message>
        <source>No drawings yet. Press Draw more to add some.</source>
        <translation>لا رسوم بعد. اضغط «رسم المزيد» لإضافة بعضها.</translation>
    </message>
    <message>
        <source>No generated drawings are added: most classes are not named after a character that charrec knows.</source>
        <translation>لم تُضَف رسوم مولَّدة: معظم الفئات لا تحمل اسم محرف يعرفه charrec.</translation>
    </message>
    <message>
        <source>No generated drawings are added: the samples of these classes do not look like the characters that name them: {}</source>
        <translation>لم تُضَف رسوم مولَّدة: عينات هذه الفئات لا تشبه المحارف التي تحمل أسماءها: {}</translation>
    </message>
    <message>
        <source>No graphics card is used: {}.</source>
        <translation>لا تُستخدم بطاقة رسوميات: {}.</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>لا أخطاء</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>بلا نموذج</translation>
    </message>
    <message>
        <source>No model to show.</source>
        <translation>لا نموذج للعرض.</translation>
    </message>
    <message>
        <source>No preview: {}</source>
        <translation>لا معاينة: {}</translation>
    </message>
    <message>
        <source>No samples come from these folders: {}</source>
        <translation>لم تُؤخذ عيّنات من هذه المجلدات: {}</translation>
    </message>
    <message>
        <source>No samples match these filters</source>
        <translation>لا عيّنات تطابق هذه التصفية</translation>
    </message>
    <message>
        <source>No samples were held out, so it has no score.</source>
        <translation>لم تُحجز عيّنات للتقييم، فلا نتيجة له.</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>لا فرق في الإعدادات.</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>لا مساحة متبقية على القرص</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>لا يوجد ملف أو مجلد بهذا الاسم</translation>
    </message>
    <message>
        <source>No writing found</source>
        <translation>لم يُعثر على كتابة</translation>
    </message>
    <message>
        <source>No. {:,}, {}</source>
        <translation>رقم {:,}، {}</translation>
    </message>
    <message>
        <source>None</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>نون</translation>
    </message>
    <message>
        <source>Not a split</source>
        <translation>ليس قسمًا</translation>
    </message>
    <message>
        <source>Not finished yet: {}</source>
        <translation>لم يكتمل بعد: {}</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>غير متأكد</translation>
    </message>
    <message>
        <source>Now reading with {}</source>
        <translation>القراءة الآن بالنموذج {}</translation>
    </message>
    <message>
        <source>NumPy arrays</source>
        <translation>مصفوفات NumPy</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>عدد</translation>
    </message>
    <message>
        <source>Number precision</source>
        <translation>دقة الأعداد</translation>
    </message>
    <message>
        <source>Numbered labels become characters, as in {}</source>
        <translation>تتحوّل التسميات المرقّمة إلى حروف، مثل {}</translation>
    </message>
    <message>
        <source>Numbers as CSV…</source>
        <translation>الأرقام بصيغة CSV…</translation>
    </message>
    <message>
        <source>ONNX models</source>
        <translation>نماذج ONNX</translation>
    </message>
    <message>
        <source>One folder for each label</source>
        <translation>مجلد لكل تسمية</translation>
    </message>
    <message>
        <source>One hidden layer of 40, with the whole set as one batch.</source>
        <translation>طبقة مخفية واحدة من 40 وحدة، والمجموعة كلها دفعة واحدة.</translation>
    </message>
    <message>
        <source>One of the characters could be a plus sign.</source>
        <translation>قد يكون أحد المحارف علامة جمع.</translation>
    </message>
    <message>
        <source>One of the characters is unclear.</source>
        <translation>أحد المحارف غير واضح.</translation>
    </message>
    <message>
        <source>One-hot columns</source>
        <translation>أعمدة ترميز أحادي</translation>
    </message>
    <message>
        <source>Only letters that stand alone: no joined forms, words, hamza or teh marbuta.</source>
        <translation>الحروف المنفصلة فقط: لا أشكال متصلة ولا كلمات ولا همزة ولا تاء مربوطة.</translation>
    </message>
    <message>
        <source>Open an image…</source>
        <translation>فتح صورة…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>جارٍ الفتح…</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>المُحسِّن</translation>
    </message>
    <message>
        <source>Or drop folders of pictures here, one for each class.</source>
        <translation>أو أفلت هنا مجلدات صور، مجلدًا لكل فئة.</translation>
    </message>
    <message>
        <source>Or drop pictures on a class&apos;s card</source>
        <translation>أو أفلت صورًا على بطاقة فئة</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>الناتج</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>الخرج</translation>
    </message>
    <message>
        <source>Output layer</source>
        <translation>طبقة الخرج</translation>
    </message>
    <message>
        <source>Output shape</source>
        <translation>أبعاد الخرج</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>الحشو</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>المعاملات</translation>
    </message>
    <message>
        <source>Paste an image</source>
        <translation>لصق صورة</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقف مؤقتًا</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>قلم</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>الإذن مرفوض</translation>
    </message>
    <message>
        <source>Photos are read differently now, so changes to them cannot be noticed.</source>
        <translation>تُقرأ الصور الآن بطريقة مختلفة، لذا يتعذّر اكتشاف ما تغيّر فيها.</translation>
    </message>
    <message>
        <source>Pick data and a recipe, then press Start.</source>
        <translation>اختر البيانات والوصفة، ثم اضغط «ابدأ».</translation>
    </message>
    <message>
        <source>Picture as PNG…</source>
        <translation>صورة بصيغة PNG…</translation>
    </message>
    <message>
        <source>Picture as SVG…</source>
        <translation>صورة بصيغة SVG…</translation>
    </message>
    <message>
        <source>Please choose: {}</source>
        <translation>يُرجى الاختيار: {}</translation>
    </message>
    <message>
        <source>Please draw</source>
        <translation>ارسم من فضلك</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>الإحكام</translation>
    </message>
    <message>
        <source>Preparing {}</source>
        <translation>تجهيز {}</translation>
    </message>
    <message>
        <source>Press Enter to add each answer here</source>
        <translation>اضغط Enter لإضافة كل إجابة هنا</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>معاينة</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Pulls weights towards zero, against learning by heart.</source>
        <translation>يسحب الأوزان نحو الصفر، لمنع الحفظ عن ظهر قلب.</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>إعادة ما تراجعت عنه</translation>
    </message>
    <message>
        <source>Qaf</source>
        <translation>قاف</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Random answers</source>
        <translation>إجابات عشوائية</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>النسبة</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>دالة ReLU</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>نوع البيانات</translation>
    </message>
    <message>
        <source>Read as {}</source>
        <translation>قُرئ {}</translation>
    </message>
    <message>
        <source>Read several digits at once</source>
        <translation>قراءة عدة أرقام دفعة واحدة</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>نظام الملفات للقراءة فقط</translation>
    </message>
    <message>
        <source>Reading {}</source>
        <translation>قراءة {}</translation>
    </message>
    <message>
        <source>Reads handwriting, and learns yours. Nothing leaves this computer.</source>
        <translation>يقرأ خط اليد ويتعلّم خطّك. لا شيء يغادر هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Reads {}</source>
        <translation>يُقرأ {}</translation>
    </message>
    <message>
        <source>Ready to train. More drawings make it better.</source>
        <translation>جاهز للتدريب. المزيد من الرسوم يحسّن النتيجة.</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>الوصفة</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>وصفات</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Reh</source>
        <translation>راء</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>تغيير التسمية</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>حذف الطبقة</translation>
    </message>
    <message>
        <source>Remove the class</source>
        <translation>إزالة الفئة</translation>
    </message>
    <message>
        <source>Remove the sample</source>
        <translation>إزالة العيّنة</translation>
    </message>
    <message>
        <source>Removed a sample</source>
        <translation>أُزيلت عيّنة</translation>
    </message>
    <message>
        <source>Removed the class {}</source>
        <translation>أُزيلت الفئة {}</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>إعادة تسمية</translation>
    </message>
    <message>
        <source>Rename classes</source>
        <translation>تغيير أسماء الفئات</translation>
    </message>
    <message>
        <source>Rename the class</source>
        <translation>إعادة تسمية الفئة</translation>
    </message>
    <message>
        <source>Renamed {} to {}</source>
        <translation>تغيّر الاسم من {} إلى {}</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>إعادة تسمية…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>تقرير</translation>
    </message>
    <message>
        <source>Residual block</source>
        <translation>كتلة متبقية</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Restored as {}</source>
        <translation>استُعيدت باسم {}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Resume carries on from the last checkpoint.</source>
        <translation>الاستئناف يتابع من آخر نقطة حفظ.</translation>
    </message>
    <message>
        <source>Sad</source>
        <translation>صاد</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>العيّنات</translation>
    </message>
    <message>
        <source>Samples added to {}: {}</source>
        <translation>العيّنات المضافة إلى {}: {}</translation>
    </message>
    <message>
        <source>Samples appear here</source>
        <translation>تظهر العيّنات هنا</translation>
    </message>
    <message>
        <source>Samples at strength {:.1f}</source>
        <translation>عيّنات بشدة {:.1f}</translation>
    </message>
    <message>
        <source>Samples excluded: {:,}</source>
        <translation>العيّنات التي استُبعدت: {:,}</translation>
    </message>
    <message>
        <source>Samples included: {:,}</source>
        <translation>العيّنات التي أُعيدت: {:,}</translation>
    </message>
    <message>
        <source>Samples relabelled as {}: {:,}</source>
        <translation>العيّنات التي صارت تسميتها {}: {:,}</translation>
    </message>
    <message>
        <source>Samples that the model finds alike lie together. Drag to select.</source>
        <translation>العيّنات التي يراها النموذج متشابهة تتجاور. اسحب للتحديد.</translation>
    </message>
    <message>
        <source>Samples used</source>
        <translation>العيّنات المستخدمة</translation>
    </message>
    <message>
        <source>Save the drawing</source>
        <translation>حفظ الرسم</translation>
    </message>
    <message>
        <source>Save the drawing…</source>
        <translation>حفظ الرسم…</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>حفظ الوصفة</translation>
    </message>
    <message>
        <source>Save the recipe…</source>
        <translation>حفظ الوصفة…</translation>
    </message>
    <message>
        <source>Saved {}</source>
        <translation>حُفظ {}</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>جدولة معدل التعلّم</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Scribbles</source>
        <translation>الخربشات</translation>
    </message>
    <message>
        <source>See report</source>
        <translation>عرض التقرير</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>البذرة</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>سين</translation>
    </message>
    <message>
        <source>Select a layer to change its size, move it or remove it.</source>
        <translation>حدّد طبقة لتغيير حجمها أو نقلها أو حذفها.</translation>
    </message>
    <message>
        <source>Select several, with Ctrl or Shift, to compare them.</source>
        <translation>حدّد عدة نماذج، مع Ctrl أو Shift، لتقارن بينها.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>المجموعة</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Share of each run, %</source>
        <translation>نسبة التقدّم في كل تدريب، %</translation>
    </message>
    <message>
        <source>Sheen</source>
        <translation>شين</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>إظهار</translation>
    </message>
    <message>
        <source>Shows every character that can be drawn.</source>
        <translation>تُظهر كل ما يمكن رسمه من حروف وأرقام.</translation>
    </message>
    <message>
        <source>Shows how each layer of the model responds.</source>
        <translation>يُظهر كيف تستجيب كل طبقة من النموذج.</translation>
    </message>
    <message>
        <source>Shows this model&apos;s answer under each sample.</source>
        <translation>يُظهر إجابة هذا النموذج تحت كل عيّنة.</translation>
    </message>
    <message>
        <source>Shows which ink decided the answer.</source>
        <translation>تُظهر أي أجزاء الحبر حسمت الإجابة.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>عيّنات أخرى</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>الدالة السينية</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>Skip connection</source>
        <translation>وصلة تخطٍّ</translation>
    </message>
    <message>
        <source>Skipped {}: {}</source>
        <translation>تُخطّي {}: {}</translation>
    </message>
    <message>
        <source>Small, faint writing by children scores well below that of adults.</source>
        <translation>نتيجة كتابة الأطفال الصغيرة الباهتة أدنى بكثير من نتيجة كتابة البالغين.</translation>
    </message>
    <message>
        <source>Some characters are too close together to be told apart.</source>
        <translation>بعض المحارف متقاربة جدًا فيتعذّر الفصل بينها.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: {}</source>
        <translation>حدث خطأ غير متوقع: {}</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>القسم</translation>
    </message>
    <message>
        <source>Split column</source>
        <translation>عمود القسم</translation>
    </message>
    <message>
        <source>Split of {}</source>
        <translation>قسم {}</translation>
    </message>
    <message>
        <source>Spreads out the small losses at the end of a run.</source>
        <translation>يوضّح الخسائر الصغيرة في نهاية التدريب.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Start drawing</source>
        <translation>ابدأ الرسم</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>البدء من</translation>
    </message>
    <message>
        <source>Started from</source>
        <translation>بدأ من</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>جارٍ البدء…</translation>
    </message>
    <message>
        <source>State</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>الخطوات</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>إيقاف وخروج</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>توقف التدريب</translation>
    </message>
    <message>
        <source>Stopped {} after {}, and kept the best model so far</source>
        <translation>أُوقف {} بعد {}، وحُفظ أفضل نموذج حتى الآن</translation>
    </message>
    <message>
        <source>Stored order</source>
        <translation>ترتيب التخزين</translation>
    </message>
    <message>
        <source>Storing {}</source>
        <translation>تخزين {}</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>الخطوة</translation>
    </message>
    <message>
        <source>Strokes…</source>
        <translation>خطوط القلم…</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>متأكد</translation>
    </message>
    <message>
        <source>Sure of {:.1%}, and right on {:.2%} of those, or {:.2%} counting look-alikes.</source>
        <translation>متأكد من {:.1%}، ومصيب في {:.2%} منها، أو {:.2%} باحتساب المتشابهات.</translation>
    </message>
    <message>
        <source>Sure of {:.1%}, and right on {:.2%} of those.</source>
        <translation>متأكد من {:.1%}، ومصيب في {:.2%} منها.</translation>
    </message>
    <message>
        <source>Swaps dark and light.</source>
        <translation>يبدّل الداكن والفاتح.</translation>
    </message>
    <message>
        <source>Tah</source>
        <translation>طاء</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>التراجع عن آخر تغيير</translation>
    </message>
    <message>
        <source>Taken back: {}</source>
        <translation>تم التراجع: {}</translation>
    </message>
    <message>
        <source>Tanh</source>
        <translation>الظل الزائدي</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>المهمة</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>التعليم</translation>
    </message>
    <message>
        <source>Teach it your own symbols</source>
        <translation>علّمه رموزك الخاصة</translation>
    </message>
    <message>
        <source>Teh</source>
        <translation>تاء</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>الاختبار</translation>
    </message>
    <message>
        <source>Test score</source>
        <translation>نتيجة الاختبار</translation>
    </message>
    <message>
        <source>Text so far</source>
        <translation>النص حتى الآن</translation>
    </message>
    <message>
        <source>Thal</source>
        <translation>ذال</translation>
    </message>
    <message>
        <source>That is neither an image nor a file on this computer.</source>
        <translation>هذا ليس صورة ولا ملفًا على هذا الحاسوب.</translation>
    </message>
    <message>
        <source>That is not a file or folder on this computer.</source>
        <translation>هذا ليس ملفًا ولا مجلدًا على هذا الحاسوب.</translation>
    </message>
    <message>
        <source>The 28 Arabic letters, scanned, by 60 adults</source>
        <translation>الحروف العربية الثمانية والعشرون، ممسوحة ضوئيًا، بخط 60 بالغًا</translation>
    </message>
    <message>
        <source>The 28 Arabic letters, synthetic, built in</source>
        <translation>الحروف العربية الثمانية والعشرون، مولَّدة، مدمجة</translation>
    </message>
    <message>
        <source>The Arabic translation was made by a language model.</source>
        <translation>الترجمة العربية من إنتاج نموذج لغوي.</translation>
    </message>
    <message>
        <source>The answer appears here as you draw</source>
        <translation>تظهر الإجابة هنا وأنت ترسم</translation>
    </message>
    <message>
        <source>The best score on a set, in minutes.</source>
        <translation>أفضل نتيجة على مجموعة، في دقائق.</translation>
    </message>
    <message>
        <source>The built-in model&apos;s recipe: real sets plus generated handwriting. Best on a GPU.</source>
        <translation>وصفة النموذج المرفق: مجموعات حقيقية وكتابة مولَّدة. الأفضل تشغيلها على بطاقة رسوميات.</translation>
    </message>
    <message>
        <source>The canvas holds one picture, so only {} of these {} files is read. To read many at once, use the command charrec predict.</source>
        <translation>تتسع لوحة الرسم لصورة واحدة، لذا قُرئ {} وحده من هذه الملفات ({}). لقراءة ملفات كثيرة معًا استخدم الأمر charrec predict.</translation>
    </message>
    <message>
        <source>The classes differ in size: with each counting alike, the score is {:.2%}.</source>
        <translation>أحجام الفئات متفاوتة: إذا تساوت أوزانها كانت النتيجة {:.2%}.</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>الأول</translation>
    </message>
    <message>
        <source>The folder {} is read as a copy of {}</source>
        <translation>يُقرأ المجلد {} على أنه نسخة من {}</translation>
    </message>
    <message>
        <source>The interval holds the score to expect on more writing like this.</source>
        <translation>يضم المجال النتيجة المتوقعة على كتابة أخرى مشابهة.</translation>
    </message>
    <message>
        <source>The labelled samples that the model learns from.</source>
        <translation>العيّنات المسمّاة التي يتعلّم منها النموذج.</translation>
    </message>
    <message>
        <source>The labels come from {}</source>
        <translation>التسميات مأخوذة من {}</translation>
    </message>
    <message>
        <source>The language changes the next time that charrec starts.</source>
        <translation>ستتغيّر اللغة عند تشغيل البرنامج في المرة القادمة.</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>الأخير</translation>
    </message>
    <message>
        <source>The layers that turn pixels into an answer.</source>
        <translation>الطبقات التي تحوّل البكسلات إلى إجابة.</translation>
    </message>
    <message>
        <source>The learning rate is {:g}, not the recipe&apos;s {:g}, so that the model keeps what it knows.</source>
        <translation>معدل التعلم {:g} بدلًا من {:g} الوارد في الوصفة، ليحتفظ النموذج بما تعلّمه.</translation>
    </message>
    <message>
        <source>The mark is faint, and may be a shadow or a stain.</source>
        <translation>الأثر باهت، وقد يكون ظلًا أو بقعة.</translation>
    </message>
    <message>
        <source>The mark is only a speck.</source>
        <translation>الأثر نقطة صغيرة فحسب.</translation>
    </message>
    <message>
        <source>The model cannot answer {}, so those count as wrong.</source>
        <translation>لا يستطيع النموذج الإجابة بـ {}، فتُحسب هذه أخطاء.</translation>
    </message>
    <message>
        <source>The model learned from {:,} of these {:,} samples, so new writing will score less.</source>
        <translation>تدرّب النموذج على {:,} من هذه العينات وعددها {:,}، فستكون نتيجته أقل على كتابة جديدة.</translation>
    </message>
    <message>
        <source>The part of the data kept back to check on progress.</source>
        <translation>الجزء المحجوز من البيانات لمتابعة التقدم.</translation>
    </message>
    <message>
        <source>The pictures in {} look sideways: `data import --transpose` turns them</source>
        <translation>تبدو صور {} على جانبها: يعدّلها تبديل الصفوف والأعمدة عند الاستيراد</translation>
    </message>
    <message>
        <source>The preview starts by itself when two classes have a sample.</source>
        <translation>تبدأ المعاينة تلقائيًا حين تكون لفئتين عيّنات.</translation>
    </message>
    <message>
        <source>The rule that turns mistakes into changes of the weights.</source>
        <translation>القاعدة التي تحوّل الأخطاء إلى تعديلات في الأوزان.</translation>
    </message>
    <message>
        <source>The ruqaa hand writes ٣ as other hands write ٢.</source>
        <translation>يُكتب ٣ في خط الرقعة كما يُكتب ٢ في غيره.</translation>
    </message>
    <message>
        <source>The same seed gives the same model on the CPU.</source>
        <translation>البذرة نفسها تعطي النموذج نفسه على المعالج.</translation>
    </message>
    <message>
        <source>The score covers only {:,} of the {:,} classes.</source>
        <translation>تشمل النتيجة {:,} فقط من الفئات وعددها {:,}.</translation>
    </message>
    <message>
        <source>The shape does not clearly match one character.</source>
        <translation>لا يطابق الشكل محرفًا واحدًا بوضوح.</translation>
    </message>
    <message>
        <source>The share of right answers on samples that training never saw.</source>
        <translation>نسبة الإجابات الصحيحة على عيّنات لم يرها التدريب.</translation>
    </message>
    <message>
        <source>The share of this class&apos;s samples that are answered rightly.</source>
        <translation>نسبة عيّنات هذه الفئة التي أُجيب عنها إجابة صحيحة.</translation>
    </message>
    <message>
        <source>The shipped model learned from these data sets:</source>
        <translation>تعلّم النموذج المرفق من مجموعات البيانات التالية:</translation>
    </message>
    <message>
        <source>Theh</source>
        <translation>ثاء</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>There are two or more rows of writing, and only one row was read.</source>
        <translation>الكتابة في سطرين أو أكثر، وقُرئ سطر واحد فقط.</translation>
    </message>
    <message>
        <source>There is more writing than was read. If it is a number, use Number or --line.</source>
        <translation>بقيت كتابة لم تُقرأ. إن كانت عددًا فاستخدم «عدد» أو ‎--line.</translation>
    </message>
    <message>
        <source>There seem to be several characters. If it is a number, use Number or --line.</source>
        <translation>يبدو أنها عدة محارف. إن كانت عددًا فاستخدم «عدد» أو ‎--line.</translation>
    </message>
    <message>
        <source>There were too few validation samples to check how reliable “sure” is.</source>
        <translation>عينات التحقق أقل من أن تُقاس بها موثوقية «متأكد».</translation>
    </message>
    <message>
        <source>These are more than {:,} samples. Import them on the Data page</source>
        <translation>عدد العيّنات أكثر من {:,}. استوردها من صفحة البيانات</translation>
    </message>
    <message>
        <source>These classes get no generated drawings: {}</source>
        <translation>لا تُضاف رسوم مولَّدة إلى هذه الفئات: {}</translation>
    </message>
    <message>
        <source>These classes have no samples, so the model leaves them out: {}</source>
        <translation>ليس لهذه الفئات عيّنات، لذلك لا يتضمنها النموذج: {}</translation>
    </message>
    <message>
        <source>These classes have no training samples: {}</source>
        <translation>ليس لهذه الفئات عيّنات تدريب: {}</translation>
    </message>
    <message>
        <source>These drawings are synthetic: real handwriting will score differently.</source>
        <translation>هذه الرسوم مولَّدة: ستختلف النتيجة مع خط اليد الحقيقي.</translation>
    </message>
    <message>
        <source>These look alike</source>
        <translation>أشكالها متشابهة</translation>
    </message>
    <message>
        <source>These spellings are all the class {}: {}</source>
        <translation>هذه الكتابات كلها للفئة {}: {}</translation>
    </message>
    <message>
        <source>They differ in: {}</source>
        <translation>تختلف في: {}</translation>
    </message>
    <message>
        <source>This layer has no settings.</source>
        <translation>ليس لهذه الطبقة إعدادات.</translation>
    </message>
    <message>
        <source>This source has no use for {}</source>
        <translation>لا يحتاج هذا المصدر إلى {}</translation>
    </message>
    <message>
        <source>Three convolutions with batch norm: the usual baseline for Arabic letters.</source>
        <translation>ثلاث طبقات التفافية مع تسوية الدفعات: خط الأساس المعتاد للحروف العربية.</translation>
    </message>
    <message>
        <source>Tick at least one data set.</source>
        <translation>اختر مجموعة بيانات واحدة على الأقل.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>المدة</translation>
    </message>
    <message>
        <source>To the canvas</source>
        <translation>إلى لوحة الرسم</translation>
    </message>
    <message>
        <source>Took back the latest fix</source>
        <translation>تم التراجع عن آخر إصلاح</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>التدريب</translation>
    </message>
    <message>
        <source>Train your own model</source>
        <translation>درّب نموذجك الخاص</translation>
    </message>
    <message>
        <source>Trained {} in {}</source>
        <translation>دُرّب {} في {}</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>التدريب</translation>
    </message>
    <message>
        <source>Training failed: {}</source>
        <translation>فشل التدريب: {}</translation>
    </message>
    <message>
        <source>Training samples</source>
        <translation>عيّنات التدريب</translation>
    </message>
    <message>
        <source>Training time</source>
        <translation>مدة التدريب</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>جارٍ التدريب…</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>تبديل الصفوف والأعمدة</translation>
    </message>
    <message>
        <source>True label</source>
        <translation>التسمية الصحيحة</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>جرّبه</translation>
    </message>
    <message>
        <source>Two hidden layers, trained by gradient descent with momentum.</source>
        <translation>طبقتان مخفيتان تُدرَّبان بالنزول التدريجي مع الزخم.</translation>
    </message>
    <message>
        <source>UNIPEN segment {} is malformed</source>
        <translation>المقطع {} من ملف UNIPEN غير سليم</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>الوحدات</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>استخدام</translation>
    </message>
    <message>
        <source>Use only</source>
        <translation>استخدم فقط</translation>
    </message>
    <message>
        <source>Using the set {} as it was imported. For the files as they are now, write ./{}</source>
        <translation>تُستخدم المجموعة {} كما استُوردت. لاستخدام الملفات بحالتها الآن اكتب ./{}</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>التحقق</translation>
    </message>
    <message>
        <source>Validation by writer</source>
        <translation>التحقق بحسب الكاتب</translation>
    </message>
    <message>
        <source>Validation samples are kept out of training, to stand for new writing.</source>
        <translation>عيّنات التحقق تبقى خارج التدريب لتمثّل كتابة جديدة.</translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation>نسبة التحقق</translation>
    </message>
    <message>
        <source>Wait until this has finished: {}</source>
        <translation>انتظر حتى يكتمل هذا العمل: {}</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>سابقًا</translation>
    </message>
    <message>
        <source>Waw</source>
        <translation>واو</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>اضمحلال الأوزان</translation>
    </message>
    <message>
        <source>What did you draw?</source>
        <translation>ماذا رسمت؟</translation>
    </message>
    <message>
        <source>What the model sees</source>
        <translation>ما يراه النموذج</translation>
    </message>
    <message>
        <source>Whole report as HTML…</source>
        <translation>التقرير كاملًا بصيغة HTML…</translation>
    </message>
    <message>
        <source>Why it is not sure</source>
        <translation>سبب عدم التأكد</translation>
    </message>
    <message>
        <source>With a class chosen too, this shows one confusion.</source>
        <translation>مع اختيار فئة أيضًا، يظهر التباس واحد بعينه.</translation>
    </message>
    <message>
        <source>With few samples, a network learns them by heart: it over-fits.</source>
        <translation>إذا قلّت العينات حفظتها الشبكة حفظًا، وهذا فرط المطابقة.</translation>
    </message>
    <message>
        <source>Wrong? Pick the right one</source>
        <translation>خطأ؟ اختر الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>Yeh</source>
        <translation>ياء</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>شبكتك</translation>
    </message>
    <message>
        <source>Your sets and models are in:</source>
        <translation>مجموعاتك ونماذجك محفوظة في:</translation>
    </message>
    <message>
        <source>Zah</source>
        <translation>ظاء</translation>
    </message>
    <message>
        <source>Zain</source>
        <translation>زاي</translation>
    </message>
    <message>
        <source>a PNG picture</source>
        <translation>صورة PNG</translation>
    </message>
    <message>
        <source>a charrec model</source>
        <translation>نموذج charrec</translation>
    </message>
    <message>
        <source>a chart that charrec exported</source>
        <translation>رسمًا بيانيًا صدّره البرنامج</translation>
    </message>
    <message>
        <source>a chosen model</source>
        <translation>نموذج مختار</translation>
    </message>
    <message>
        <source>a column that is not needed</source>
        <translation>عمود لا حاجة إليه</translation>
    </message>
    <message>
        <source>a confusion matrix</source>
        <translation>مصفوفة التباس</translation>
    </message>
    <message>
        <source>a data set that charrec exported</source>
        <translation>مجموعة بيانات صدّرها charrec</translation>
    </message>
    <message>
        <source>a dead link, or not a file</source>
        <translation>رابط معطّل، أو ليس ملفًا</translation>
    </message>
    <message>
        <source>a document: save it as PNG or JPEG</source>
        <translation>مستند: احفظه بصيغة PNG أو JPEG</translation>
    </message>
    <message>
        <source>a drawing may have at most {:,} points</source>
        <translation>الحد الأقصى لنقاط الرسم {:,}</translation>
    </message>
    <message>
        <source>a drawing must have a list of &quot;strokes&quot;</source>
        <translation>يجب أن يحتوي الرسم على قائمة &quot;strokes&quot;</translation>
    </message>
    <message>
        <source>a fine-tuned model keeps its network, so no other can be chosen</source>
        <translation>يحتفظ النموذج بشبكته عند الضبط الدقيق، فلا يمكن اختيار غيرها</translation>
    </message>
    <message>
        <source>a label cannot be empty</source>
        <translation>لا يمكن أن تكون التسمية فارغة</translation>
    </message>
    <message>
        <source>a line is longer than {} MB</source>
        <translation>أحد الأسطر أطول من {} ميغابايت</translation>
    </message>
    <message>
        <source>a line may have at most {} strokes or marks</source>
        <translation>الحد الأقصى للخطوط أو العلامات في السطر هو {}</translation>
    </message>
    <message>
        <source>a link to a folder above it</source>
        <translation>رابط إلى مجلد أعلى منه</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>لا يمكن أن يكون الاسم فارغًا</translation>
    </message>
    <message>
        <source>a network may have at most {} layers</source>
        <translation>أقصى عدد لطبقات الشبكة {}</translation>
    </message>
    <message>
        <source>a number above {:g}, up to {:,.0f}</source>
        <translation>عددًا أكبر من {:g} ولا يتجاوز {:,.0f}</translation>
    </message>
    <message>
        <source>a number from {:g} to {:g}</source>
        <translation>عددًا من {:g} إلى {:g}</translation>
    </message>
    <message>
        <source>a quotation mark after line {} is never closed</source>
        <translation>بعد السطر {} علامة اقتباس لم تُغلق</translation>
    </message>
    <message>
        <source>a recipe</source>
        <translation>وصفة</translation>
    </message>
    <message>
        <source>a report that charrec exported</source>
        <translation>تقريرًا صدّره البرنامج</translation>
    </message>
    <message>
        <source>a report&apos;s table of classes</source>
        <translation>جدول فئات من تقرير</translation>
    </message>
    <message>
        <source>a sample has no label</source>
        <translation>ليس لإحدى العيّنات تسمية</translation>
    </message>
    <message>
        <source>a saved drawing</source>
        <translation>رسمًا محفوظًا</translation>
    </message>
    <message>
        <source>a set cannot be exported as {}: use .csv, .jsonl or .zip, or no suffix for a folder</source>
        <translation>لا يمكن تصدير مجموعة بصيغة {}: استعمل csv أو jsonl أو zip، أو اسمًا بلا امتداد لمجلد</translation>
    </message>
    <message>
        <source>a set may have at most {:,} samples</source>
        <translation>الحد الأقصى لعيّنات المجموعة {:,}</translation>
    </message>
    <message>
        <source>a spreadsheet: save it as CSV UTF-8</source>
        <translation>جدول بيانات: احفظه بصيغة CSV UTF-8</translation>
    </message>
    <message>
        <source>a stroke file</source>
        <translation>ملف خطوط قلم</translation>
    </message>
    <message>
        <source>a table of curves</source>
        <translation>جدول منحنيات</translation>
    </message>
    <message>
        <source>a table of pixels</source>
        <translation>جدول بكسلات</translation>
    </message>
    <message>
        <source>a table&apos;s pictures may be at most {} pixels wide</source>
        <translation>الحد الأقصى لعرض صور الجدول هو {} بكسل</translation>
    </message>
    <message>
        <source>a whole number from {:,} to {:,}</source>
        <translation>عددًا صحيحًا من {:,} إلى {:,}</translation>
    </message>
    <message>
        <source>a whole number from {:,} up</source>
        <translation>عددًا صحيحًا من {:,} فما فوق</translation>
    </message>
    <message>
        <source>all</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>an archive: unpack it first</source>
        <translation>أرشيف: فكّ ضغطه أولًا</translation>
    </message>
    <message>
        <source>an array of shape {} is not an image</source>
        <translation>المصفوفة ذات الأبعاد {} ليست صورة</translation>
    </message>
    <message>
        <source>an earlier preview</source>
        <translation>معاينة سابقة</translation>
    </message>
    <message>
        <source>an ensemble must be the last layer of the network</source>
        <translation>يجب أن تكون التجميعة آخر طبقة في الشبكة</translation>
    </message>
    <message>
        <source>arabic, or old=new with commas between</source>
        <translation>arabic، أو قديم=جديد وبينها فواصل</translation>
    </message>
    <message>
        <source>as you chose</source>
        <translation>حسب اختيارك</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>مرفق</translation>
    </message>
    <message>
        <source>classification</source>
        <translation>تصنيف</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>ثابت</translation>
    </message>
    <message>
        <source>could not get {}: {}</source>
        <translation>تعذّر جلب {}: {}</translation>
    </message>
    <message>
        <source>could not write {}</source>
        <translation>تعذّرت كتابة {}</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>مخصّصة</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>تالف</translation>
    </message>
    <message>
        <source>default</source>
        <translation>افتراضية</translation>
    </message>
    <message>
        <source>dense</source>
        <translation>كثيفة</translation>
    </message>
    <message>
        <source>distance to each class</source>
        <translation>المسافة إلى كل فئة</translation>
    </message>
    <message>
        <source>downloads {} MB</source>
        <translation>تنزيل {} ميغابايت</translation>
    </message>
    <message>
        <source>each drawing in the file</source>
        <translation>كل رسم في الملف</translation>
    </message>
    <message>
        <source>each line must be one drawing in JSON: {}</source>
        <translation>يجب أن يكون كل سطر رسمًا واحدًا بصيغة JSON: {}</translation>
    </message>
    <message>
        <source>each line must have a number and a character&apos;s code</source>
        <translation>يجب أن يحتوي كل سطر على رقم ورمز حرف</translation>
    </message>
    <message>
        <source>each picture&apos;s own folder</source>
        <translation>مجلد كل صورة</translation>
    </message>
    <message>
        <source>exit status {}</source>
        <translation>رمز الخروج {}</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>فشل</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>مكتمل</translation>
    </message>
    <message>
        <source>from a confidence of {:.0%}</source>
        <translation>ابتداءً من ثقة {:.0%}</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>مستورد</translation>
    </message>
    <message>
        <source>invalid training setting: {}</source>
        <translation>إعداد تدريب غير صالح: {}</translation>
    </message>
    <message>
        <source>is {}</source>
        <translation>وهو {}</translation>
    </message>
    <message>
        <source>it crashed or was killed (code {}), perhaps for lack of memory</source>
        <translation>انهار أو أُنهي (الرمز {})، ربما لنقص الذاكرة</translation>
    </message>
    <message>
        <source>it has no label</source>
        <translation>ليس له تسمية</translation>
    </message>
    <message>
        <source>it has no labels</source>
        <translation>ليس فيه تسميات</translation>
    </message>
    <message>
        <source>it has no rows of pixels</source>
        <translation>ليس فيه صفوف بكسلات</translation>
    </message>
    <message>
        <source>it has no rows of pixels, separated by commas, semicolons or tabs</source>
        <translation>ليس فيه صفوف بكسلات تفصلها فواصل أو فواصل منقوطة أو علامات جدولة</translation>
    </message>
    <message>
        <source>it has {:,} parameters, and the limit is {:,}</source>
        <translation>عدد معاملاتها {:,}، والحد الأقصى {:,}</translation>
    </message>
    <message>
        <source>it holds no drawings</source>
        <translation>ليس فيه رسوم</translation>
    </message>
    <message>
        <source>it holds no images or drawings</source>
        <translation>ليس فيه صور ولا رسوم</translation>
    </message>
    <message>
        <source>it is a link to a folder above it</source>
        <translation>هو رابط إلى مجلد أعلى منه</translation>
    </message>
    <message>
        <source>it is a link to something that does not exist</source>
        <translation>هو رابط إلى شيء غير موجود</translation>
    </message>
    <message>
        <source>it is hidden</source>
        <translation>هو مخفي</translation>
    </message>
    <message>
        <source>it is not a NumPy file of plain arrays: {}</source>
        <translation>ليس ملف NumPy بمصفوفات عادية: {}</translation>
    </message>
    <message>
        <source>it is not a table: {}</source>
        <translation>ليس جدولًا: {}</translation>
    </message>
    <message>
        <source>it is not an image or a stroke file</source>
        <translation>ليس صورة ولا ملف خطوط</translation>
    </message>
    <message>
        <source>it is not valid JSON: {}</source>
        <translation>ليس ملف JSON سليمًا: {}</translation>
    </message>
    <message>
        <source>it takes a vector, but gets an image. Put Flatten before it</source>
        <translation>تأخذ متجهًا لكن تصلها صورة. ضع «تسطيح» قبلها</translation>
    </message>
    <message>
        <source>it takes an image, but gets a vector. Move it before Flatten</source>
        <translation>تأخذ صورة لكن يصلها متجه. انقلها إلى ما قبل «تسطيح»</translation>
    </message>
    <message>
        <source>its header has {} names, for {} columns</source>
        <translation>عدد الأسماء في سطر عناوينه {}، وعدد الأعمدة {}</translation>
    </message>
    <message>
        <source>its label is missing, or NaN</source>
        <translation>تسميتها مفقودة أو NaN</translation>
    </message>
    <message>
        <source>its layers must end in a vector. Put Flatten at their end</source>
        <translation>يجب أن تنتهي طبقاتها بمتجه. ضع «تسطيح» في آخرها</translation>
    </message>
    <message>
        <source>its layers must keep the shape {}, but they give {}</source>
        <translation>يجب أن تحافظ طبقاتها على الأبعاد {}، لكنها تعطي {}</translation>
    </message>
    <message>
        <source>its pixels must run from 0 to 255, or from 0 or -1 to 1</source>
        <translation>يجب أن تكون قيم البكسلات من 0 إلى 255، أو من 0 أو -1 إلى 1</translation>
    </message>
    <message>
        <source>its window of {} pixels is wider than its input, which has shrunk to {}</source>
        <translation>نافذتها ({} بكسل) أعرض من مدخلها الذي تقلّص إلى {}</translation>
    </message>
    <message>
        <source>its {} columns are not a square picture and a label</source>
        <translation>أعمدته، وعددها {}، ليست صورة مربعة وتسمية</translation>
    </message>
    <message>
        <source>layer {} ({}): {}</source>
        <translation>الطبقة {} ({}): {}</translation>
    </message>
    <message>
        <source>line {} has a pixel missing or not a number</source>
        <translation>في السطر {} بكسل مفقود أو ليس عددًا</translation>
    </message>
    <message>
        <source>line {} has a pixel outside 0–255</source>
        <translation>في السطر {} بكسل خارج المدى من 0 إلى 255</translation>
    </message>
    <message>
        <source>line {} has more than {} values</source>
        <translation>في السطر {} قيم أكثر من {}</translation>
    </message>
    <message>
        <source>needs a newer charrec</source>
        <translation>يحتاج إصدارًا أحدث</translation>
    </message>
    <message>
        <source>no</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>no NVIDIA card was found</source>
        <translation>لم يُعثر على بطاقة NVIDIA</translation>
    </message>
    <message>
        <source>no drawn set named {} has been deleted</source>
        <translation>لم تُحذف مجموعة مرسومة باسم {}</translation>
    </message>
    <message>
        <source>no folder, file or value here is named {}</source>
        <translation>لا يوجد هنا مجلد أو ملف أو قيمة باسم {}</translation>
    </message>
    <message>
        <source>no label has this id</source>
        <translation>لا تسمية بهذا المعرّف</translation>
    </message>
    <message>
        <source>no other model</source>
        <translation>لا نموذج آخر</translation>
    </message>
    <message>
        <source>no picture has this id</source>
        <translation>لا صورة بهذا المعرّف</translation>
    </message>
    <message>
        <source>no sample of {} can be trained on: {}</source>
        <translation>لا تصلح أي عينة من {} للتدريب: {}</translation>
    </message>
    <message>
        <source>no set named {} has been imported, downloaded or drawn</source>
        <translation>لم تُستورد أو تُنزَّل أو تُرسم مجموعة باسم {}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>not a PNG, JPEG, HEIC, AVIF, WebP, TIFF, BMP, GIF, PGM or JPEG 2000 image</source>
        <translation>ليس صورة PNG أو JPEG أو HEIC أو AVIF أو WebP أو TIFF أو BMP أو GIF أو PGM أو JPEG 2000</translation>
    </message>
    <message>
        <source>not an IDX file of bytes</source>
        <translation>ليس ملف IDX من البايتات</translation>
    </message>
    <message>
        <source>not downloaded</source>
        <translation>لم تُنزَّل</translation>
    </message>
    <message>
        <source>not in a split that is read</source>
        <translation>ليس في قسم مقروء</translation>
    </message>
    <message>
        <source>not one of a pair of arrays, for images and their labels</source>
        <translation>ليست من زوج مصفوفات للصور وتسمياتها</translation>
    </message>
    <message>
        <source>not part of the set</source>
        <translation>ليس من المجموعة</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>غير مسجَّل</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>الصفر</translation>
    </message>
    <message>
        <source>of the chosen sample</source>
        <translation>للعيّنة المختارة</translation>
    </message>
    <message>
        <source>of the last sample</source>
        <translation>لآخر عيّنة</translation>
    </message>
    <message>
        <source>off</source>
        <translation>معطَّل</translation>
    </message>
    <message>
        <source>one file of labels was given, for {} tables: pick one</source>
        <translation>أُعطي ملف تسميات واحد، وعدد الجداول {}: اختر جدولًا واحدًا</translation>
    </message>
    <message>
        <source>out of memory: lower the batch size, use less data, or close other programs</source>
        <translation>نفدت الذاكرة: قلّل حجم الدفعة، أو استخدم بيانات أقل، أو أغلق البرامج الأخرى</translation>
    </message>
    <message>
        <source>pictures</source>
        <translation>صور</translation>
    </message>
    <message>
        <source>ramp</source>
        <translation>صعود ثم هبوط</translation>
    </message>
    <message>
        <source>random weights</source>
        <translation>أوزان عشوائية</translation>
    </message>
    <message>
        <source>running</source>
        <translation>قيد التدريب</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>عينة</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>stroke coordinates must be finite and below {:g}</source>
        <translation>يجب أن تكون إحداثيات الخطوط منتهية وأقل من {:g}</translation>
    </message>
    <message>
        <source>strokes must be a list of strokes, each a list of [x, y] points</source>
        <translation>يجب أن تكون الخطوط قائمة، وكل خط قائمة من النقاط [x, y]</translation>
    </message>
    <message>
        <source>synthetic</source>
        <translation>مولَّدة</translation>
    </message>
    <message>
        <source>test</source>
        <translation>اختبار</translation>
    </message>
    <message>
        <source>the CUDA 13 and cuDNN 9 libraries, or an NVIDIA driver, are missing</source>
        <translation>مكتبات CUDA 13 و cuDNN 9 أو مشغّل NVIDIA غير موجودة</translation>
    </message>
    <message>
        <source>the IDX file&apos;s length does not match its shape {}</source>
        <translation>طول ملف IDX لا يطابق أبعاده {}</translation>
    </message>
    <message>
        <source>the array {} of {}</source>
        <translation>المصفوفة {} من {}</translation>
    </message>
    <message>
        <source>the card cannot run PyTorch: {}</source>
        <translation>لا تستطيع البطاقة تشغيل PyTorch: {}</translation>
    </message>
    <message>
        <source>the checkpoint {} is damaged: {}</source>
        <translation>نقطة الحفظ {} تالفة: {}</translation>
    </message>
    <message>
        <source>the class {} is not the name or number of a character in {}: give each new name as OLD=NEW, with commas between</source>
        <translation>الفئة {} ليست اسم حرف ولا رقمه في {}: اكتب كل اسم جديد بالشكل قديم=جديد، وافصل بينها بفواصل</translation>
    </message>
    <message>
        <source>the classes could be {} or {}</source>
        <translation>قد تكون الفئات {} أو {}</translation>
    </message>
    <message>
        <source>the column {} of {}</source>
        <translation>العمود {} من {}</translation>
    </message>
    <message>
        <source>the data has changed since this run began: start a new run</source>
        <translation>تغيّرت البيانات منذ بدء هذا التدريب: ابدأ تدريبًا جديدًا</translation>
    </message>
    <message>
        <source>the data has no training samples</source>
        <translation>ليس في البيانات عينات تدريب</translation>
    </message>
    <message>
        <source>the data unpacks to more than {} GB</source>
        <translation>حجم البيانات بعد فك الضغط أكثر من {} غيغابايت</translation>
    </message>
    <message>
        <source>the digit in a name such as {} could be a label or a count</source>
        <translation>قد يكون الرقم في اسم مثل {} تسميةً أو رقمًا تسلسليًا</translation>
    </message>
    <message>
        <source>the download of {} has the wrong content: its checksum differs</source>
        <translation>محتوى تنزيل {} غير صحيح: مجموع التحقق مختلف</translation>
    </message>
    <message>
        <source>the download of {} is damaged or cut off: {}</source>
        <translation>تنزيل {} تالف أو مقطوع: {}</translation>
    </message>
    <message>
        <source>the drawing has no label</source>
        <translation>ليس للرسم تسمية</translation>
    </message>
    <message>
        <source>the exported model differs from PyTorch&apos;s by {:.2g}</source>
        <translation>النموذج المصدَّر يختلف عن نموذج PyTorch بمقدار {:.2g}</translation>
    </message>
    <message>
        <source>the file has several pages: save the one that you want on its own</source>
        <translation>في الملف عدة صفحات: احفظ الصفحة التي تريدها وحدها</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>الملف فارغ</translation>
    </message>
    <message>
        <source>the file {}</source>
        <translation>الملف {}</translation>
    </message>
    <message>
        <source>the folder is empty</source>
        <translation>المجلد فارغ</translation>
    </message>
    <message>
        <source>the folders at level {}</source>
        <translation>مجلدات المستوى {}</translation>
    </message>
    <message>
        <source>the ids in {} do not match those beside the pixels</source>
        <translation>المعرّفات في {} لا تطابق معرّفات جدول البكسلات</translation>
    </message>
    <message>
        <source>the image has more than {} megapixels</source>
        <translation>الصورة أكبر من {} ميغابكسل</translation>
    </message>
    <message>
        <source>the image is damaged: {}</source>
        <translation>الصورة تالفة: {}</translation>
    </message>
    <message>
        <source>the labels could come from {} or {}</source>
        <translation>قد تكون التسميات من {} أو {}</translation>
    </message>
    <message>
        <source>the loss diverged by step {}: lower the learning rate, to a tenth at first</source>
        <translation>تباعدت الخسارة عند الخطوة {}: خفّض معدل التعلّم، إلى العُشر أولًا</translation>
    </message>
    <message>
        <source>the model card of {} does not match its network</source>
        <translation>بطاقة النموذج {} لا تطابق شبكته</translation>
    </message>
    <message>
        <source>the model card of {} is damaged: {}</source>
        <translation>بطاقة النموذج {} تالفة: {}</translation>
    </message>
    <message>
        <source>the model does not have their labels</source>
        <translation>تسمياتها ليست في النموذج</translation>
    </message>
    <message>
        <source>the model has no alphabet {!r}: {}</source>
        <translation>ليس في النموذج أبجدية {!r}: {}</translation>
    </message>
    <message>
        <source>the model to adapt knows none of the labels of this data</source>
        <translation>النموذج المراد تكييفه لا يعرف أيًّا من تسميات هذه البيانات</translation>
    </message>
    <message>
        <source>the model&apos;s list of learned samples is damaged</source>
        <translation>قائمة العينات التي تدرّب عليها النموذج تالفة</translation>
    </message>
    <message>
        <source>the name {} is taken</source>
        <translation>الاسم {} مستخدم</translation>
    </message>
    <message>
        <source>the names in {} are not UTF-8. Unpack it first, or choose how they read, from {}</source>
        <translation>الأسماء في {} ليست بترميز UTF-8. فكّ ضغطه أولًا، أو اختر قراءتها الصحيحة من {}</translation>
    </message>
    <message>
        <source>the names of the files</source>
        <translation>أسماء الملفات</translation>
    </message>
    <message>
        <source>the network cannot be built: {}</source>
        <translation>يتعذّر بناء الشبكة: {}</translation>
    </message>
    <message>
        <source>the one-hot columns of {}</source>
        <translation>أعمدة الترميز الأحادي في {}</translation>
    </message>
    <message>
        <source>the output layer takes a vector. Put Flatten at the end</source>
        <translation>طبقة الخرج تأخذ متجهًا. ضع «تسطيح» في الآخر</translation>
    </message>
    <message>
        <source>the picture is not there</source>
        <translation>الصورة غير موجودة</translation>
    </message>
    <message>
        <source>the rows of {} could match those of {} by id or in order</source>
        <translation>قد تطابق صفوف {} صفوف {} بالمعرّف أو بالترتيب</translation>
    </message>
    <message>
        <source>the run did not resume from its checkpoint</source>
        <translation>لم يُستأنف التدريب من نقطة حفظه</translation>
    </message>
    <message>
        <source>the run in {} is damaged: {}</source>
        <translation>التدريب المحفوظ في {} تالف: {}</translation>
    </message>
    <message>
        <source>the shipped model</source>
        <translation>النموذج المرفق</translation>
    </message>
    <message>
        <source>the shipped model cannot be changed</source>
        <translation>لا يمكن تغيير النموذج المرفق</translation>
    </message>
    <message>
        <source>the stored copy of {} is damaged: {}</source>
        <translation>النسخة المخزنة من {} تالفة: {}</translation>
    </message>
    <message>
        <source>the strokes could be [x, y, time] points, or a list of xs and a list of ys: write each point as [x, y]</source>
        <translation>قد تكون الخطوط نقاطًا بالشكل [x, y, time] أو قائمة لقيم x وأخرى لقيم y: اكتب كل نقطة بالشكل [x, y]</translation>
    </message>
    <message>
        <source>the table</source>
        <translation>الجدول</translation>
    </message>
    <message>
        <source>there are several sets ({}): pick a file of one</source>
        <translation>توجد عدة مجموعات ({}): اختر ملفًا من إحداها</translation>
    </message>
    <message>
        <source>there is no class {} to rename</source>
        <translation>لا توجد فئة باسم {} لتغيير اسمها</translation>
    </message>
    <message>
        <source>there is no device {!r}: choose auto, cpu or cuda</source>
        <translation>لا يوجد جهاز {!r}: اختر auto أو cpu أو cuda</translation>
    </message>
    <message>
        <source>there is no drawn set named {}</source>
        <translation>لا توجد مجموعة مرسومة باسم {}</translation>
    </message>
    <message>
        <source>there is no network {}: choose from {}</source>
        <translation>لا توجد شبكة باسم {}: اختر من {}</translation>
    </message>
    <message>
        <source>there is no run or model named {}</source>
        <translation>لا يوجد تدريب أو نموذج باسم {}</translation>
    </message>
    <message>
        <source>there is no split {!r}: choose train, validation, test or all</source>
        <translation>لا يوجد قسم باسم {!r}: اختر train أو validation أو test أو all</translation>
    </message>
    <message>
        <source>there is no writing to compare with</source>
        <translation>لا توجد كتابة للمقارنة بها</translation>
    </message>
    <message>
        <source>they are joined forms</source>
        <translation>هي أشكال متصلة</translation>
    </message>
    <message>
        <source>they hold no writing</source>
        <translation>لا كتابة فيها</translation>
    </message>
    <message>
        <source>this build of ONNX Runtime has no CUDA provider</source>
        <translation>هذه النسخة من ONNX Runtime لا تدعم CUDA</translation>
    </message>
    <message>
        <source>this build of PyTorch has no CUDA</source>
        <translation>هذه النسخة من PyTorch لا تدعم CUDA</translation>
    </message>
    <message>
        <source>this machine has no Apple GPU that PyTorch can use</source>
        <translation>ليس في هذا الجهاز معالج رسوميات Apple يستطيع PyTorch استخدامه</translation>
    </message>
    <message>
        <source>this model cannot be fine-tuned: it has no weights for {}</source>
        <translation>لا يمكن ضبط هذا النموذج: ليس فيه أوزان {}</translation>
    </message>
    <message>
        <source>this model&apos;s layers are not known: {}</source>
        <translation>طبقات هذا النموذج غير معروفة: {}</translation>
    </message>
    <message>
        <source>this set was deleted or changed while it was open: open it again</source>
        <translation>حُذفت هذه المجموعة أو تغيّرت وهي مفتوحة: افتحها من جديد</translation>
    </message>
    <message>
        <source>this split has such a file already</source>
        <translation>لهذا القسم ملف مثله</translation>
    </message>
    <message>
        <source>training</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>training needs at least two classes</source>
        <translation>يحتاج التدريب إلى فئتين على الأقل</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>تحقق</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>{!r} could be for training or held out</source>
        <translation>قد يكون {!r} للتدريب أو محجوزًا عنه</translation>
    </message>
    <message>
        <source>{:,} labels are too many for a matrix, so {} has a row for each cell that is not empty.</source>
        <translation>التسميات ({:,}) أكثر من أن تسعها مصفوفة، ففي {} سطر لكل خلية غير فارغة.</translation>
    </message>
    <message>
        <source>{:,} labels are too many for a matrix. These are the {:,} most frequent of {:,} confusions.</source>
        <translation>التسميات ({:,}) أكثر من أن تسعها مصفوفة. هذه أكثر الالتباسات تكرارًا: {:,} من أصل {:,}.</translation>
    </message>
    <message>
        <source>{:,} of {:,} samples</source>
        <translation>العيّنات: {:,} من {:,}</translation>
    </message>
    <message>
        <source>{:,} parameters</source>
        <translation>المعاملات: {:,}</translation>
    </message>
    <message>
        <source>{:,} pictures are kept as compressed, grey copies</source>
        <translation>عدد الصور المحفوظة نسخًا رمادية مضغوطة: {:,}</translation>
    </message>
    <message>
        <source>{:,} samples</source>
        <translation>العيّنات: {:,}</translation>
    </message>
    <message>
        <source>{:,} samples in {} classes ({:,} for testing)</source>
        <translation>العيّنات: {:,}، والفئات: {} (للاختبار: {:,})</translation>
    </message>
    <message>
        <source>{:,} samples in {} classes ({:,} for validation, {:,} for testing)</source>
        <translation>العيّنات: {:,}، الفئات: {} (للتحقق: {:,}، للاختبار: {:,})</translation>
    </message>
    <message>
        <source>{:,} samples in {} classes. This set is not on your computer yet.</source>
        <translation>العيّنات: {:,}، والفئات: {}. هذه المجموعة ليست على حاسوبك بعد.</translation>
    </message>
    <message>
        <source>{:,} samples of {} are left out: {}.</source>
        <translation>استُبعد {:,} من عينات {}: {}.</translation>
    </message>
    <message>
        <source>{:.1f} ms</source>
        <translation>{:.1f} ملّي ثانية</translation>
    </message>
    <message>
        <source>{:.1f} s</source>
        <translation>{:.1f} ث</translation>
    </message>
    <message>
        <source>{:.2%} counting look-alikes as right.</source>
        <translation>النتيجة {:.2%} إن عُدّت الأشكال المتشابهة صحيحة.</translation>
    </message>
    <message>
        <source>{:.2%} of {:,} samples right (95% interval {:.2%} to {:.2%})</source>
        <translation>الصحيح {:.2%} من أصل {:,} عيّنة (مجال الثقة 95% من {:.2%} إلى {:.2%})</translation>
    </message>
    <message>
        <source>{:.2%} right</source>
        <translation>الدقة {:.2%}</translation>
    </message>
    <message>
        <source>{:.2%} right on the test samples</source>
        <translation>الدقة {:.2%} على عيّنات الاختبار</translation>
    </message>
    <message>
        <source>{:.2%} right on the validation samples</source>
        <translation>الدقة {:.2%} على عيّنات التحقق</translation>
    </message>
    <message>
        <source>{:.2%} right, on {:,} samples of {:,} classes</source>
        <translation>الدقة {:.2%} (العيّنات: {:,}، والفئات: {:,})</translation>
    </message>
    <message>
        <source>{} (synthetic data)</source>
        <translation>{} (بيانات مولَّدة)</translation>
    </message>
    <message>
        <source>{} ({} or {})</source>
        <translation>{} ({} أو {})</translation>
    </message>
    <message>
        <source>{} already has a class {}</source>
        <translation>في {} فئة باسم {} من قبل</translation>
    </message>
    <message>
        <source>{} and {:,} more</source>
        <translation>{} و{:,} غيرها</translation>
    </message>
    <message>
        <source>{} and {} disagree about {}</source>
        <translation>هناك تعارض بين {} و{} في {}</translation>
    </message>
    <message>
        <source>{} answers with none of the labels of {}, such as {}</source>
        <translation>النموذج {} لا يجيب بأي من تسميات {}، مثل {}</translation>
    </message>
    <message>
        <source>{} cannot be unpacked: {}</source>
        <translation>تعذّر فك ضغط {}: {}</translation>
    </message>
    <message>
        <source>{} cannot be used: {}</source>
        <translation>تعذّر استخدام {}: {}</translation>
    </message>
    <message>
        <source>{} cannot be written: {}</source>
        <translation>تتعذر كتابة {}: {}</translation>
    </message>
    <message>
        <source>{} cannot be {}: it takes {}</source>
        <translation>لا يقبل {} القيمة {}: أدخل {}</translation>
    </message>
    <message>
        <source>{} does not apply here</source>
        <translation>{} لا ينطبق هنا</translation>
    </message>
    <message>
        <source>{} does not exist</source>
        <translation>{} غير موجود</translation>
    </message>
    <message>
        <source>{} does not have one label for each image of {}</source>
        <translation>ليس في {} تسمية واحدة لكل صورة من {}</translation>
    </message>
    <message>
        <source>{} exists already</source>
        <translation>{} موجود من قبل</translation>
    </message>
    <message>
        <source>{} exists and is not {}: choose another name, or delete it first</source>
        <translation>{} موجود وليس {}: اختر اسمًا آخر، أو احذفه أولًا</translation>
    </message>
    <message>
        <source>{} failed: {}</source>
        <translation>فشل {}: {}</translation>
    </message>
    <message>
        <source>{} gave a web page (HTML) in place of the data</source>
        <translation>أعطى {} صفحة ويب (HTML) بدل البيانات</translation>
    </message>
    <message>
        <source>{} h {} min</source>
        <translation>{} س {} د</translation>
    </message>
    <message>
        <source>{} has more than {:,} classes</source>
        <translation>عدد فئات {} أكثر من {:,}</translation>
    </message>
    <message>
        <source>{} has no class {}</source>
        <translation>ليس في {} فئة {}</translation>
    </message>
    <message>
        <source>{} has no column with the names of these pictures</source>
        <translation>ليس في {} عمود بأسماء هذه الصور</translation>
    </message>
    <message>
        <source>{} has no file of images beside it</source>
        <translation>ليس بجانب {} ملف صور</translation>
    </message>
    <message>
        <source>{} has no file of labels beside it</source>
        <translation>ليس بجانب {} ملف تسميات</translation>
    </message>
    <message>
        <source>{} has no fixes to undo</source>
        <translation>ليس في {} إصلاحات للتراجع عنها</translation>
    </message>
    <message>
        <source>{} has no label: put the pictures in folders named after their labels, or give a table of labels (`data import --labels-file`)</source>
        <translation>ليس للملف {} تسمية: ضع الصور في مجلدات بأسماء تسمياتها، أو اختر ملفًا للتسميات</translation>
    </message>
    <message>
        <source>{} has no samples in the split {}</source>
        <translation>ليس في {} عينات في القسم {}</translation>
    </message>
    <message>
        <source>{} has only pixels: name its file of labels (`data import --labels-file`)</source>
        <translation>ليس في {} إلا بكسلات: اختر ملف تسمياته</translation>
    </message>
    <message>
        <source>{} has samples numbered from 1 to {}</source>
        <translation>عيّنات {} مرقّمة من 1 إلى {}</translation>
    </message>
    <message>
        <source>{} has several columns that could hold the labels</source>
        <translation>في {} عدة أعمدة قد تكون للتسميات</translation>
    </message>
    <message>
        <source>{} has the arrays {}: name its images x_train and their labels y_train</source>
        <translation>في {} المصفوفات {}: سمِّ صوره x_train وتسمياتها y_train</translation>
    </message>
    <message>
        <source>{} has the label {}, which its mapping lacks: keep the numbers with `data import --mapping none`</source>
        <translation>في {} التسمية {}، وليست في جدول أسماء الفئات: اختر إبقاء الأرقام عند الاستيراد</translation>
    </message>
    <message>
        <source>{} has two columns besides its pixels: name them in a header</source>
        <translation>في {} عمودان غير البكسلات: سمّهما في سطر العناوين</translation>
    </message>
    <message>
        <source>{} has {:,} images, for {:,} labels</source>
        <translation>عدد صور {} هو {:,}، وعدد التسميات {:,}</translation>
    </message>
    <message>
        <source>{} has {:,} labels, for {:,} pictures</source>
        <translation>عدد تسميات {} هو {:,}، وعدد الصور {:,}</translation>
    </message>
    <message>
        <source>{} holds more than one kind of data ({})</source>
        <translation>في {} أكثر من نوع من البيانات ({})</translation>
    </message>
    <message>
        <source>{} holds no labelled samples</source>
        <translation>ليس في {} عيّنات مسمّاة</translation>
    </message>
    <message>
        <source>{} holds no labelled samples. {}</source>
        <translation>ليس في {} عيّنات مسمّاة. {}</translation>
    </message>
    <message>
        <source>{} holds pictures, which have no strokes</source>
        <translation>في {} صور، وليس للصور خطوط قلم</translation>
    </message>
    <message>
        <source>{} is an input of this command: choose another name</source>
        <translation>{} من مدخلات هذا الأمر: اختر اسمًا آخر</translation>
    </message>
    <message>
        <source>{} is both a data set and a path here: write ./{} for the path, or set:{} for the set</source>
        <translation>{} اسم مجموعة بيانات ومسار معًا: اكتب ./{} للمسار، أو set:{} للمجموعة</translation>
    </message>
    <message>
        <source>{} is empty</source>
        <translation>{} فارغ</translation>
    </message>
    <message>
        <source>{} is finished: use --from to train it further</source>
        <translation>اكتمل {}: ابدأ منه تدريبًا جديدًا لمواصلة تعليمه</translation>
    </message>
    <message>
        <source>{} is larger than {} MB</source>
        <translation>حجم {} أكبر من {} ميغابايت</translation>
    </message>
    <message>
        <source>{} is left as it was, because this run did not finish.</source>
        <translation>بقي {} كما هو، لأن هذا التدريب لم يكتمل.</translation>
    </message>
    <message>
        <source>{} is neither a file nor one of the recipes {}</source>
        <translation>{} ليس ملفًا ولا إحدى الوصفات {}</translation>
    </message>
    <message>
        <source>{} is neither a file nor the name of a model</source>
        <translation>{} ليس ملفًا ولا اسم نموذج</translation>
    </message>
    <message>
        <source>{} is neither a path nor one of the sets {}</source>
        <translation>{} ليس مسارًا ولا إحدى المجموعات {}</translation>
    </message>
    <message>
        <source>{} is not UTF-8 text: save it again as UTF-8</source>
        <translation>{} ليس نصًا بترميز UTF-8: احفظه من جديد بهذا الترميز</translation>
    </message>
    <message>
        <source>{} is not a charrec model: it has no model card</source>
        <translation>{} ليس من نماذج البرنامج: ليس له بطاقة نموذج</translation>
    </message>
    <message>
        <source>{} is not a data set: give {}. {}</source>
        <translation>{} ليس مجموعة بيانات: اختر أحد هذه الأنواع: {}. {}</translation>
    </message>
    <message>
        <source>{} is not a readable zip file: {}</source>
        <translation>{} ليس ملف zip مقروءًا: {}</translation>
    </message>
    <message>
        <source>{} is not a valid recipe: {}</source>
        <translation>{} ليس وصفة صالحة: {}</translation>
    </message>
    <message>
        <source>{} is not an ONNX model that can be run: {}</source>
        <translation>{} ليس نموذج ONNX قابلًا للتشغيل: {}</translation>
    </message>
    <message>
        <source>{} is one array: pick the folder with the images and labels</source>
        <translation>{} مصفوفة واحدة: اختر المجلد الذي فيه الصور والتسميات</translation>
    </message>
    <message>
        <source>{} is published sideways, so its pictures are turned upright</source>
        <translation>صور {} منشورة على جانبها، فعُدّل اتجاهها</translation>
    </message>
    <message>
        <source>{} is read-only</source>
        <translation>{} للقراءة فقط</translation>
    </message>
    <message>
        <source>{} is still training</source>
        <translation>{} ما زال قيد التدريب</translation>
    </message>
    <message>
        <source>{} is too large to be a recipe</source>
        <translation>{} أكبر من أن يكون وصفة</translation>
    </message>
    <message>
        <source>{} is {}</source>
        <translation>{} هو {}</translation>
    </message>
    <message>
        <source>{} items were dropped, and none was imported. Drop the folder that holds them to make one set, or drop them one at a time.</source>
        <translation>أفلتَّ عدة عناصر ({}) ولم يُستورد أي منها. أفلت المجلد الذي يحويها لتكوين مجموعة واحدة، أو أفلتها واحدًا تلو الآخر.</translation>
    </message>
    <message>
        <source>{} label names were given, for {} classes</source>
        <translation>عدد الأسماء المعطاة {}، وعدد الفئات {}</translation>
    </message>
    <message>
        <source>{} may hold the labels, but it cannot be matched to the pictures: save it as CSV UTF-8, with a column of file names and a column of labels</source>
        <translation>قد تكون التسميات في {}، لكن تعذّرت مطابقته مع الصور: احفظه بصيغة CSV UTF-8، بعمود لأسماء الملفات وعمود للتسميات</translation>
    </message>
    <message>
        <source>{} min</source>
        <translation>{} د</translation>
    </message>
    <message>
        <source>{} min {} s</source>
        <translation>{} د {} ث</translation>
    </message>
    <message>
        <source>{} names the network {}, but lists the layers of {}: remove one of the two</source>
        <translation>يسمّي {} الشبكة {} لكنه يسرد طبقات {}: احذف أحدهما</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} من {}</translation>
    </message>
    <message>
        <source>{} of {} drawn</source>
        <translation>رُسم {} من {}</translation>
    </message>
    <message>
        <source>{} pixels, ink box {}, pen {}</source>
        <translation>{} بكسل، ومربع الحبر {}، والقلم {}</translation>
    </message>
    <message>
        <source>{} s</source>
        <translation>{} ث</translation>
    </message>
    <message>
        <source>{} was cut off after {:,} of {:,} bytes</source>
        <translation>انقطع {} بعد {:,} من {:,} بايت</translation>
    </message>
    <message>
        <source>{} was made by a newer charrec: upgrade to use it</source>
        <translation>أُنشئ {} بإصدار أحدث من البرنامج: حدّث البرنامج لاستخدامه</translation>
    </message>
    <message>
        <source>{} was stored by a newer charrec</source>
        <translation>خُزّن {} بإصدار أحدث من البرنامج</translation>
    </message>
    <message>
        <source>{}, image {}</source>
        <translation>{}، الصورة {}</translation>
    </message>
    <message>
        <source>{}, in `charrec data import`</source>
        <translation>{}، في الأمر `charrec data import`</translation>
    </message>
    <message>
        <source>{}, line {}</source>
        <translation>{}، السطر {}</translation>
    </message>
    <message>
        <source>{}, or {}</source>
        <translation>{}، أو {}</translation>
    </message>
    <message>
        <source>{}: drop it on the card of its class</source>
        <translation>{}: أفلته على بطاقة فئته</translation>
    </message>
    <message>
        <source>{}: line {} could mean any of {}</source>
        <translation>{}: قد يعني السطر {} أيًّا من {}</translation>
    </message>
    <message>
        <source>{}: line {} gives {} another label or split than it has already</source>
        <translation>{}: السطر {} يعطي {} تسمية أو قسمًا يخالف ما سبق</translation>
    </message>
    <message>
        <source>{}: line {} has more than {} values</source>
        <translation>{}: في السطر {} قيم أكثر من {}</translation>
    </message>
    <message>
        <source>{}: line {} repeats the id {}</source>
        <translation>{}: السطر {} يكرّر المعرّف {}</translation>
    </message>
    <message>
        <source>{}: no ink was found</source>
        <translation>{}: لم يُعثر على حبر</translation>
    </message>
    <message>
        <source>{}: say which with {}</source>
        <translation>{}: حدّد المقصود بالخيار {}</translation>
    </message>
    <message>
        <source>{}: the label could be its first or last column</source>
        <translation>{}: قد تكون التسمية في عموده الأول أو الأخير</translation>
    </message>
    <message>
        <source>{}: the rows of {} are neither single labels nor one-hot</source>
        <translation>{}: صفوف {} ليست تسميات مفردة ولا ترميزًا أحاديًا</translation>
    </message>
    <message>
        <source>{}: the server answered {} {}</source>
        <translation>{}: ردّ الخادم بالرمز {} {}</translation>
    </message>
    <message>
        <source>{}: {} (`data import --broken skip` leaves such samples out)</source>
        <translation>{}: {} (يمكن استبعاد العيّنات التالفة عند الاستيراد)</translation>
    </message>
    <message>
        <source>“Copy details” copies the whole list.</source>
        <translation>ينسخ «نسخ التفاصيل» القائمة كاملة.</translation>
    </message>
    <message>
        <source>• validation</source>
        <translation>• التحقق</translation>
    </message>
    <message>
        <source>━ training</source>
        <translation>━ التدريب</translation>
    </message>
</context>
</TS>

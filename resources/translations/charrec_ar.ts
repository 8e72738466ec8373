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
        <source>A model learns from one split, and is scored on the other.</source>
        <translation>يتعلّم النموذج من قسم، ويُقيَّم على القسم الآخر.</translation>
    </message>
    <message>
        <source>A recipe is a network with all the settings to train it.</source>
        <translation>الوصفة شبكة مع كل إعدادات تدريبها.</translation>
    </message>
    <message>
        <source>A sample of MNIST, built in</source>
        <translation>عيّنة مرفقة من MNIST</translation>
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
        <source>Add this to the text</source>
        <translation>أضف هذا إلى النص</translation>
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
        <source>Answer</source>
        <translation>الإجابة</translation>
    </message>
    <message>
        <source>Any answer</source>
        <translation>أي إجابة</translation>
    </message>
    <message>
        <source>Arabic letters</source>
        <translation>الحروف العربية</translation>
    </message>
    <message>
        <source>Arabic letters by 60 adults</source>
        <translation>حروف عربية كتبها 60 بالغًا</translation>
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
        <source>Batch size</source>
        <translation>حجم الدفعة</translation>
    </message>
    <message>
        <source>Beh</source>
        <translation>باء</translation>
    </message>
    <message>
        <source>Built with:</source>
        <translation>بُني باستخدام:</translation>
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
        <source>CUDA could not start: {}</source>
        <translation>تعذّر تشغيل CUDA: {}</translation>
    </message>
    <message>
        <source>CUDA failed: {}</source>
        <translation>فشل CUDA: {}</translation>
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
        <source>Class</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>الفئات</translation>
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
        <source>Confusion matrix as PNG…</source>
        <translation>مصفوفة الالتباس بصيغة PNG…</translation>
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
        <source>Copy</source>
        <translation>نسخ</translation>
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
        <source>Delete {} and all of its drawings for good?</source>
        <translation>هل تريد حذف {} وكل رسومها نهائيًا؟</translation>
    </message>
    <message>
        <source>Delete {} for good?</source>
        <translation>هل تريد حذف {} نهائيًا؟</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>الجهاز</translation>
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
        <source>Digits as pen strokes, by 44 writers</source>
        <translation>أرقام بخطوط القلم لـ 44 كاتبًا</translation>
    </message>
    <message>
        <source>Digits written in the United States</source>
        <translation>أرقام كُتبت في الولايات المتحدة</translation>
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
        <source>Draw it here, then press Enter</source>
        <translation>ارسمه هنا، ثم اضغط Enter</translation>
    </message>
    <message>
        <source>Draw more</source>
        <translation>رسم المزيد</translation>
    </message>
    <message>
        <source>Draw something first.</source>
        <translation>ارسم شيئًا أولًا.</translation>
    </message>
    <message>
        <source>Drawing a preview…</source>
        <translation>جارٍ رسم المعاينة…</translation>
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
        <source>Each layer passes on what it has found, bright where it responds: first edges, then parts, and last one unit for each answer.</source>
        <translation>تمرّر كل طبقة ما وجدته، وتضيء حيث تستجيب: الحواف أولًا، ثم الأجزاء، وأخيرًا وحدة لكل إجابة.</translation>
    </message>
    <message>
        <source>Eastern Arabic digits</source>
        <translation>الأرقام المشرقية</translation>
    </message>
    <message>
        <source>Eastern Arabic digits by 100 writers: the test part of MADBase</source>
        <translation>أرقام مشرقية لمئة كاتب: قسم الاختبار من MADBase</translation>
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
        <source>Epoch</source>
        <translation>الدورة</translation>
    </message>
    <message>
        <source>Epoch {:.1f} of {:.1f} · {} left</source>
        <translation>الدورة {:.1f} من {:.1f} · المتبقي {}</translation>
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
        <source>Export the model</source>
        <translation>تصدير النموذج</translation>
    </message>
    <message>
        <source>Export the set</source>
        <translation>تصدير المجموعة</translation>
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
        <source>Folder of images…</source>
        <translation>مجلد صور…</translation>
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
        <source>Found by itself; or first, last, a name</source>
        <translation>يُكتشف تلقائيًا، أو اكتب first أو last أو اسمًا</translation>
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
        <source>Ghain</source>
        <translation>غين</translation>
    </message>
    <message>
        <source>Gives the label above to all selected samples.</source>
        <translation>يعطي التسمية أعلاه لكل العيّنات المحددة.</translation>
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
        <source>Include</source>
        <translation>تضمين</translation>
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
        <source>Jeem</source>
        <translation>جيم</translation>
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
        <source>Keep</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Keeps this drawing in My handwriting (W)</source>
        <translation>يحفظ هذا الرسم في «خطّي» (W)</translation>
    </message>
    <message>
        <source>Kept as {} in My handwriting</source>
        <translation>حُفظ باسم {} في «خطّي»</translation>
    </message>
    <message>
        <source>Khah</source>
        <translation>خاء</translation>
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
        <source>Labels</source>
        <translation>التسميات</translation>
    </message>
    <message>
        <source>Labels in a file…</source>
        <translation>التسميات في ملف…</translation>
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
        <source>Lays the samples out as the model sees them.</source>
        <translation>توزّع العيّنات كما يراها النموذج.</translation>
    </message>
    <message>
        <source>LeCun, Cortes and Burges; CC BY-SA 3.0</source>
        <translation>من إعداد LeCun و Cortes و Burges؛ بترخيص CC BY-SA 3.0</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>معدل التعلّم</translation>
    </message>
    <message>
        <source>Least sure first</source>
        <translation>الأقل ثقة أولًا</translation>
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
        <source>Loading data</source>
        <translation>تحميل البيانات</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>تحميل…</translation>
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
        <source>Map</source>
        <translation>خريطة</translation>
    </message>
    <message>
        <source>Meem</source>
        <translation>ميم</translation>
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
        <source>New names with commas between, or: arabic</source>
        <translation>أسماء جديدة تفصلها فواصل، أو: arabic</translation>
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
        <source>No drawings yet. Press Draw more to add some.</source>
        <translation>لا رسوم بعد. اضغط «رسم المزيد» لإضافة بعضها.</translation>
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
        <source>No samples match these filters</source>
        <translation>لا عيّنات تطابق هذه التصفية</translation>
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
        <source>Noon</source>
        <translation>نون</translation>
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
        <source>Number</source>
        <translation>عدد</translation>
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
        <source>Order</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>الناتج</translation>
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
        <source>Pick data and a recipe, then press Start.</source>
        <translation>اختر البيانات والوصفة، ثم اضغط «ابدأ».</translation>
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
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Pulls weights towards zero, against learning by heart.</source>
        <translation>يسحب الأوزان نحو الصفر، لمنع الحفظ عن ظهر قلب.</translation>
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
        <source>Rename</source>
        <translation>إعادة تسمية</translation>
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
        <source>Samples appear here</source>
        <translation>تظهر العيّنات هنا</translation>
    </message>
    <message>
        <source>Samples at strength {:.1f}</source>
        <translation>عيّنات بشدة {:.1f}</translation>
    </message>
    <message>
        <source>Samples that the model finds alike lie together. Drag to select.</source>
        <translation>العيّنات التي يراها النموذج متشابهة تتجاور. اسحب للتحديد.</translation>
    </message>
    <message>
        <source>Save PNG…</source>
        <translation>حفظ صورة…</translation>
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
        <source>Save the picture</source>
        <translation>حفظ الصورة</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>حفظ الوصفة</translation>
    </message>
    <message>
        <source>Saved {}</source>
        <translation>حُفظ {}</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>حفظ…</translation>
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
        <source>Select several runs, with Ctrl or Shift, to overlay their curves.</source>
        <translation>حدّد عدة تدريبات بمفتاح Ctrl أو Shift لعرض منحنياتها معًا.</translation>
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
        <source>Small, faint writing by children scores well below that of adults.</source>
        <translation>نتيجة كتابة الأطفال الصغيرة الباهتة أدنى بكثير من نتيجة كتابة البالغين.</translation>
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
        <source>Starting…</source>
        <translation>جارٍ البدء…</translation>
    </message>
    <message>
        <source>State</source>
        <translation>الحالة</translation>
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
        <source>Stopped {} after {:.1f} s, and kept the best model so far.</source>
        <translation>أُوقف {} بعد {:.1f} ث، وحُفظ أفضل نموذج حتى الآن.</translation>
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
        <source>Strokes…</source>
        <translation>خطوط القلم…</translation>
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
        <source>Synthetic Arabic letters, built in</source>
        <translation>حروف عربية مولَّدة، مرفقة</translation>
    </message>
    <message>
        <source>Tah</source>
        <translation>طاء</translation>
    </message>
    <message>
        <source>Take back the last</source>
        <translation>استرجاع الأخير</translation>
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
        <source>The interval holds the score to expect on more writing like this.</source>
        <translation>يضم المجال النتيجة المتوقعة على كتابة أخرى مشابهة.</translation>
    </message>
    <message>
        <source>The labelled samples that the model learns from.</source>
        <translation>العيّنات المسمّاة التي يتعلّم منها النموذج.</translation>
    </message>
    <message>
        <source>The language changes the next time that charrec starts.</source>
        <translation>ستتغيّر اللغة عند تشغيل البرنامج في المرة القادمة.</translation>
    </message>
    <message>
        <source>The layers that turn pixels into an answer.</source>
        <translation>الطبقات التي تحوّل البكسلات إلى إجابة.</translation>
    </message>
    <message>
        <source>The part of the data kept back to check on progress.</source>
        <translation>الجزء المحجوز من البيانات لمتابعة التقدم.</translation>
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
        <source>These look alike</source>
        <translation>أشكالها متشابهة</translation>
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
        <source>Train</source>
        <translation>التدريب</translation>
    </message>
    <message>
        <source>Train your own model</source>
        <translation>درّب نموذجك الخاص</translation>
    </message>
    <message>
        <source>Trained {} in {:.1f} s.</source>
        <translation>اكتمل تدريب {} في {:.1f} ث.</translation>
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
        <source>Type the characters or names to be learned, with spaces or commas between. Then draw each of them five times.</source>
        <translation>اكتب الحروف أو الأسماء المراد تعلّمها، وافصل بينها بمسافات أو فواصل. ثم ارسم كلًّا منها خمس مرات.</translation>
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
        <source>Use</source>
        <translation>استخدام</translation>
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
        <source>With a class chosen too, this shows one confusion.</source>
        <translation>مع اختيار فئة أيضًا، يظهر التباس واحد بعينه.</translation>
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
        <source>a drawing may have at most {:,} points</source>
        <translation>الحد الأقصى لنقاط الرسم هو {:,}</translation>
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
        <source>a name cannot be empty</source>
        <translation>لا يمكن أن يكون الاسم فارغًا</translation>
    </message>
    <message>
        <source>a set may have at most {:,} samples</source>
        <translation>الحد الأقصى لعيّنات المجموعة هو {:,}</translation>
    </message>
    <message>
        <source>a set needs from 2 to {:,} classes</source>
        <translation>يجب أن يكون عدد فئات المجموعة بين 2 و {:,}</translation>
    </message>
    <message>
        <source>a table&apos;s pictures may be at most {} pixels wide</source>
        <translation>الحد الأقصى لعرض صور الجدول هو {} بكسل</translation>
    </message>
    <message>
        <source>all</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>an array of shape {} is not an image</source>
        <translation>المصفوفة ذات الأبعاد {} ليست صورة</translation>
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
        <source>could not get {}: {}</source>
        <translation>تعذّر جلب {}: {}</translation>
    </message>
    <message>
        <source>could not write {}</source>
        <translation>تعذّرت كتابة {}</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>تالف</translation>
    </message>
    <message>
        <source>downloads {} MB</source>
        <translation>تنزيل {} ميغابايت</translation>
    </message>
    <message>
        <source>each line must be one drawing in JSON: {}</source>
        <translation>يجب أن يكون كل سطر رسمًا واحدًا بصيغة JSON: {}</translation>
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
        <source>it has no column named {}</source>
        <translation>ليس فيه عمود باسم {}</translation>
    </message>
    <message>
        <source>it has no label: put it in a folder named after its label</source>
        <translation>ليس له تسمية: ضعه في مجلد يحمل اسم تسميته</translation>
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
        <source>it has only pixels: name its file of labels (--labels-file)</source>
        <translation>فيه بكسلات فقط: حدّد ملف تسمياته</translation>
    </message>
    <message>
        <source>it is not a table: {}</source>
        <translation>ليس جدولًا: {}</translation>
    </message>
    <message>
        <source>its {} columns are not a square picture and a label</source>
        <translation>أعمدته، وعددها {}، ليست صورة مربعة وتسمية</translation>
    </message>
    <message>
        <source>line {} {}</source>
        <translation>السطر {} {}</translation>
    </message>
    <message>
        <source>no other model</source>
        <translation>لا نموذج آخر</translation>
    </message>
    <message>
        <source>no set named {} has been imported, downloaded or drawn</source>
        <translation>لم تُستورد أو تُنزَّل أو تُرسم مجموعة باسم {}</translation>
    </message>
    <message>
        <source>not a PNG, JPEG, BMP, GIF, TIFF or WebP image</source>
        <translation>ليس صورة PNG أو JPEG أو BMP أو GIF أو TIFF أو WebP</translation>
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
        <source>nothing</source>
        <translation>الصفر</translation>
    </message>
    <message>
        <source>running</source>
        <translation>قيد التدريب</translation>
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
        <source>the checkpoint {} is damaged: {}</source>
        <translation>نقطة الحفظ {} تالفة: {}</translation>
    </message>
    <message>
        <source>the data has changed since this run began: start a new run</source>
        <translation>تغيّرت البيانات منذ بدء هذا التدريب: ابدأ تدريبًا جديدًا</translation>
    </message>
    <message>
        <source>the data unpacks to more than {} GB</source>
        <translation>حجم البيانات بعد فك الضغط أكثر من {} غيغابايت</translation>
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
        <source>the exported model differs from PyTorch&apos;s by {:.2g}</source>
        <translation>النموذج المصدَّر يختلف عن نموذج PyTorch بمقدار {:.2g}</translation>
    </message>
    <message>
        <source>the image has more than {} megapixels</source>
        <translation>الصورة أكبر من {} ميغابكسل</translation>
    </message>
    <message>
        <source>the label could be its first or last column: say which (--label-column)</source>
        <translation>قد تكون التسمية في عموده الأول أو الأخير: حدّد أيهما</translation>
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
        <source>the model has no alphabet {!r}: {}</source>
        <translation>ليس في النموذج أبجدية {!r}: {}</translation>
    </message>
    <message>
        <source>the model to adapt knows none of the labels of this data</source>
        <translation>النموذج المراد تكييفه لا يعرف أيًّا من تسميات هذه البيانات</translation>
    </message>
    <message>
        <source>the name {} is taken</source>
        <translation>الاسم {} مستخدم</translation>
    </message>
    <message>
        <source>the shipped model cannot be changed</source>
        <translation>لا يمكن تغيير النموذج المرفق</translation>
    </message>
    <message>
        <source>the stored copy of this set is cut off: delete it and get it again</source>
        <translation>النسخة المخزنة من هذه المجموعة مقطوعة: احذفها واجلبها من جديد</translation>
    </message>
    <message>
        <source>the stored copy of {} is damaged: {}</source>
        <translation>النسخة المخزنة من {} تالفة: {}</translation>
    </message>
    <message>
        <source>there are several sets ({}): pick a file of one</source>
        <translation>توجد عدة مجموعات ({}): اختر ملفًا من إحداها</translation>
    </message>
    <message>
        <source>there is no run or model named {}</source>
        <translation>لا يوجد تدريب أو نموذج باسم {}</translation>
    </message>
    <message>
        <source>there is no split {!r}: choose train, test or all</source>
        <translation>لا يوجد قسم {!r}: اختر train أو test أو all</translation>
    </message>
    <message>
        <source>there is no writing to compare with</source>
        <translation>لا توجد كتابة للمقارنة بها</translation>
    </message>
    <message>
        <source>this build of ONNX Runtime has no CUDA provider</source>
        <translation>هذه النسخة من ONNX Runtime لا تدعم CUDA</translation>
    </message>
    <message>
        <source>this model cannot be fine-tuned: it has no weights for {}</source>
        <translation>لا يمكن ضبط هذا النموذج: ليس فيه أوزان {}</translation>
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
        <source>training needs at least two samples</source>
        <translation>يحتاج التدريب إلى عيّنتين على الأقل</translation>
    </message>
    <message>
        <source>{:,} of {:,} samples</source>
        <translation>العيّنات: {:,} من {:,}</translation>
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
        <source>{:,} samples in {} classes. This set is not on your computer yet.</source>
        <translation>العيّنات: {:,}، والفئات: {}. هذه المجموعة ليست على حاسوبك بعد.</translation>
    </message>
    <message>
        <source>{:.1f} ms</source>
        <translation>{:.1f} ملّي ثانية</translation>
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
        <source>{} does not exist</source>
        <translation>{} غير موجود</translation>
    </message>
    <message>
        <source>{} does not have one label for each image of x_{}</source>
        <translation>ليس في {} تسمية لكل صورة من x_{}</translation>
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
        <source>{} gave a web page (HTML) in place of the data</source>
        <translation>أعطى {} صفحة ويب (HTML) بدل البيانات</translation>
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
        <source>{} has no file of {} beside it</source>
        <translation>ليس بجانب {} ملف {}</translation>
    </message>
    <message>
        <source>{} has no fixes to undo</source>
        <translation>ليس في {} إصلاحات للتراجع عنها</translation>
    </message>
    <message>
        <source>{} has no training samples</source>
        <translation>ليس في {} عيّنات تدريب</translation>
    </message>
    <message>
        <source>{} has no {} samples</source>
        <translation>ليس في {} عيّنات من قسم {}</translation>
    </message>
    <message>
        <source>{} has samples numbered from 1 to {}</source>
        <translation>عيّنات {} مرقّمة من 1 إلى {}</translation>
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
        <source>{} holds no images, IDX files or tables of pixels</source>
        <translation>ليس في {} صور ولا ملفات IDX ولا جداول بكسلات</translation>
    </message>
    <message>
        <source>{} holds no labelled samples</source>
        <translation>ليس في {} عيّنات مسمّاة</translation>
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
        <source>{} is finished: use --from to train it further</source>
        <translation>اكتمل {}: ابدأ منه تدريبًا جديدًا لمواصلة تعليمه</translation>
    </message>
    <message>
        <source>{} is larger than {} MB</source>
        <translation>حجم {} أكبر من {} ميغابايت</translation>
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
        <source>{} is not UTF-8 text</source>
        <translation>{} ليس نصًا بترميز UTF-8</translation>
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
        <source>{} is not a data set: give {}</source>
        <translation>{} ليس مجموعة بيانات: قدّم {}</translation>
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
        <source>{} is not an .npz file in the Keras form: {}</source>
        <translation>{} ليس ملف npz بصيغة Keras: {}</translation>
    </message>
    <message>
        <source>{} is not an ONNX model that can be run: {}</source>
        <translation>{} ليس نموذج ONNX قابلًا للتشغيل: {}</translation>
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
        <source>{} label names were given, for {} classes</source>
        <translation>عدد الأسماء المعطاة {}، وعدد الفئات {}</translation>
    </message>
    <message>
        <source>{} of {} drawn</source>
        <translation>رُسم {} من {}</translation>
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
        <source>{}, line {}: the drawing has no label</source>
        <translation>{}، السطر {}: ليس للرسم تسمية</translation>
    </message>
    <message>
        <source>{}, line {}: {}</source>
        <translation>{}، السطر {}: {}</translation>
    </message>
    <message>
        <source>{}: line {} has no label</source>
        <translation>{}: ليس للسطر {} تسمية</translation>
    </message>
    <message>
        <source>{}: the server answered {} {}</source>
        <translation>{}: ردّ الخادم بالرمز {} {}</translation>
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

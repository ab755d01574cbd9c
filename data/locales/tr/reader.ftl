reader-board = Tahta. Satır sayısı: { $rows }. Sütun sayısı: { $columns }.
reader-place = satır { $row }, sütun { $column }
reader-value = { $name }: { $value }
reader-hinted = ipucu olarak işaretli
reader-hint-at = İpucu: { $places }.
reader-undone = Geri alındı.
reader-moves-left = Kalan hamle: { $count }.
reader-scroll-up = Yukarı kaydır
reader-scroll-down = Aşağı kaydır

reader-blast-how = Bir gruptaki küpü veya bir güçlendiriciyi seç.
reader-blast-group = { $count } küplük grup
reader-blast-makes-rocket = roket olur
reader-blast-makes-tnt = TNT olur
reader-blast-makes-prism = prizma olur
reader-blast-combo = başka bir güçlendiricinin yanında
reader-blast-blasted = Patlatılan: { $cubes }.
reader-blast-set-off = Ateşlenen: { $pieces }.
reader-blast-made = Yeni: { $piece }, { $place }.
reader-blast-cleared = Hedeflere sayılan: { $goals }.
reader-blast-spread = Balçık yayıldı.
reader-blast-hits-left = gereken vuruş: { $count }
reader-blast-marked = canavarın hedefinde
reader-blast-spout = huninin altında: { $piece }, { $count } tane daha gelecek
reader-blast-hammers = Çekiç sayısı: { $count }.
reader-blast-hammered = Rosie çekici salladı.
reader-blast-new-hammer = Bir çekiç kazandın.
reader-blast-no-hit = Çekiç orada işe yaramaz.
reader-blast-firework = Bir havai fişek patladı.
reader-blast-unlocked = Kapılar açıldı.
reader-blast-carried = Bantlar ilerledi.
reader-blast-poured = Huniden gelen: { $piece }.
reader-blast-aims = Canavarın hedefi: { $place }.
reader-blast-thrown = Canavarın attığı: { $piece }, { $place }.
reader-blast-goals = Kalan hedefler: { $goals }.
reader-blast-refused = Orada patlatılacak bir şey yok.

reader-rows-how = Bir küp, sonra da yer değiştireceği komşusunu seç.
reader-rows-picked = Seçildi. Şimdi bir komşusunu seç.
reader-rows-swapped = Yer değiştirdiler.
reader-rows-completed = Satır { $row } tamamlandı: { $points }.
reader-rows-refused = Bunlar yer değiştiremez.

reader-ten-how = Çerçevenin bir köşesini, sonra karşı köşesini seç.
reader-ten-corner = Köşe seçildi. Şimdi karşı köşeyi seç.
reader-ten-removed = On! Silinenler: { $numbers }.
reader-ten-refused = Bu çerçevenin toplamı { $sum }.

reader-bubbles-loaded = Namluda: { $colour }. Sıradaki: { $next }.
reader-bubbles-shot = Patlayan: { $popped }. Düşen: { $dropped }.
reader-bubbles-left = Kalan baloncuk: { $count }.

reader-rosie-height = yükseklik { $height }

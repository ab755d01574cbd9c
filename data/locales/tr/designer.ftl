board = Tahta
designer-enter-board = Tahtaya geçmek için Enter’a bas
designer-on-board = Enter boyar, Esc tahtadan çıkar
brush-empty = Boş
clear = Temizle
mirror = Aynala
test = Test et
layer = Katman { $number }
layer-up = Üst katman
layer-down = Alt katman
zoom = Büyüt
more-brushes = Diğer parçalar
size = Boyut
size-width = Genişlik
size-height = Yükseklik
size-layers = Katman
size-chambers = Tahta
size-hammers = Çekiç
size-descent = Iska
size-pearl = İnci için düşen
size-tall = Yüksek tahta
arcade-numbers-help = Tavan, belirlediğin sayıda ıskada bir iner; belirlediğin sayıda baloncuk düştükçe de bir inci oluşur. 0, hiçbir zaman demektir.
tall-help = “Yüksek tahta” kapatılırsa yalnızca en üstteki { $count } satır kalır.
variant-name =
    { $variant ->
        [arcade] Arcade
       *[puzzle] Bulmaca
    }
variant-help =
    { $variant ->
        [arcade] Arcade bölümünde atışlar sınırlıdır, süre yoktur.
       *[puzzle] Bulmacada süre yoktur ve her şey temizlenmelidir.
    }
size-less = { $name }: azalt
size-more = { $name }: artır

load = Yükle
save = Kaydet
save-as = Farklı kaydet
rename = Adını değiştir
level-name-help = Bölümün Bölümlerim listesinde görünecek adı.
level-needs-name = Bölüme bir ad vermelisin.
spare-level-name = Bölümüm { $number }
saved = Kaydedildi
saved-help = “{ $name }” artık Bölümlerim listesinde.
keep-designing = Tasarıma devam et
not-saved = Kaydedilmedi
level-not-saved = Bölüm kaydedilemiyor: { $cause }.
delete = Sil
delete-question = Silinsin mi?
delete-help = “{ $name }” Bölümlerim listesinden kaldırılacak. Aynı listedeki Eskiler’den geri getirebilirsin.
delete-keeps-draft = Kaydedilmemiş değişikliklerin burada taslak olarak kalır.
keep-it = Kalsın
not-deleted = Silinmedi
level-not-deleted = Bölüm silinemiyor: { $cause }.
unsaved-draft = Kaydedilmemiş taslak
unsaved-draft-help = Son taslağında kaydedilmemiş değişiklikler var.
discard-draft = Taslağı at

verdict-trying = Bot deniyor…
verdict-wins = { $moves } ile kazanılabiliyor. Sıradan bir bot { $games } oyunda { $wins } kez kazanıyor.
verdict-fewest = Kazanılabiliyor, en az { $moves } gerekiyor.
verdict-scores = Botun skoru: { $score }.
verdict-no-score = Burada puan alınamıyor.
verdict-impossible = Bot her yolu denedi, hiçbiri kazandırmıyor.
verdict-unknown = Bot kazanmanın bir yolunu bulamadı.

fault-unknown-piece = İşaretli bir karede bu oyunda olmayan bir şey var. Üstünü boya.
fault-nothing-to-clear =
    { $game ->
        [bubbles] Patlatılacak birkaç baloncuk ekle. Çelik sayılmaz.
        [ten] Birkaç sayı ekle.
       *[blast] Kutu gibi temizlenecek bir şey ekle veya Kurallar’dan bir hedef belirle.
    }
fault-no-move = Yapılacak ilk hamle yok. İki küpü yan yana koy veya bir roket ekle.
fault-mixed-deal = Ya tüm sayılar rastgele dağıtılır ya da hiçbiri. İşaretli karelerin üstünü boya.
fault-floating = İşaretli bir baloncuk havada duruyor. Tavana bağla veya sil.
fault-not-one-rosie = Odada tam bir tane Rosie olmalı.
fault-not-one-goal = Odada tam bir tane hedef olmalı.
fault-split-block = İşaretli blok parçalara ayrılmış. Parçaları birleştir veya birini yeniden boya.
fault-unsupported = İşaretli parça düşer. Altına bir şey koy.
fault-would-join = İşaretli bloklar hemen birleşir. Aralarını aç.
fault-split-box = Kupa sandığının bir kısmı eksik. İşaretli karelerin üstünü boya.
fault-not-in-ruleset = Klasik kurallarda TNT ve prizma yok. Kurallar’dan başka bir seçim yap.
fault-not-in-tens = Bulmacadaki tüm sayıların toplamı 10’un katı olmalı: 10, 20, 30 gibi.
fault-needs-adventure = Bunların hepsi yalnızca Macera kurallarında var. Kurallar’dan onu seç.
fault-needs-arcade = Dostlar için Arcade kuralları gerekir.
fault-no-key = Kapı için aynı tahtada veya bir hunide anahtar olmalı.
fault-open-space = Boş karenin yukarısında kapı gibi sabit bir parça olmalı.
fault-not-one-boss = Bir tahtaya tek bir bütün canavar sığar. İşaretli karelerin üstünü boya.
fault-misplaced-spout = Bir huninin altında kare yok. Adedini 0 yap.
fault-in-chamber = { $number }. tahta hazır değil. Nedenini görmek için oraya git.
fault-on-layer = { $fault } Yeri: { $number }. katman.
fault-other = Hazır değil: { $cause }.

"use strict";exports.id=9332,exports.ids=[9332],exports.modules={79332:((n,s,e)=>{e.r(s),e.d(s,{failedStepsSchema:()=>l});var t=e(9691);const o=t.Ikc({name:t.YjP(),suite:t.YOg(t.YjP()),container:t.YjP().optional(),
selector:t.YjP().optional(),file:t.YjP().nullable()}),l=t.YOg(t.Ikc({step:t.YjP(),failed:t.Ikc({runner:t.YjP(),tests:t.YOg(o).min(1),cutOff:t.YOg(t.YjP())}).optional()}))})};

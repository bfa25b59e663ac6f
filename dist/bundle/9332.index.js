export const id=9332,ids=[9332],modules={79332:((l,o,e)=>{e.r(o),e.d(o,{failedStepsSchema:()=>s});var t=e(9691);const n=t.Ikc({name:t.YjP(),suite:t.YOg(t.YjP()),container:t.YjP().optional(),selector:t.
YjP().optional(),file:t.YjP().nullable()}),s=t.YOg(t.Ikc({step:t.YjP(),failed:t.Ikc({runner:t.YjP(),tests:t.YOg(n).min(1),cutOff:t.YOg(t.YjP())}).optional()}))})};
